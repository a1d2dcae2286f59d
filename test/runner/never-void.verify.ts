// Turns that go into overtime through no fault of the bot. These load one core heavily.
import { expect, test } from "vitest";
import { shareOneCore } from "./evasive-bot";
import { sit } from "./harness";
import { obedientBot, order, WARM_UP } from "./timed-bots";

test.for([
  ["thinks", "burn 900"],
  ["thinks on 100 threads, one after another", "relay 900"],
])("a bot that %s with a twelfth of a core is given its time", async ([_what, text]) => {
  shareOneCore(0);
  await sit([obedientBot], async (ask) => {
    await ask(WARM_UP);
    shareOneCore(11);
    const askedAt = performance.now();
    expect((await ask(order(text, 1000))).fault).toBeUndefined();
    expect(performance.now() - askedAt, "the load must force overtime").toBeGreaterThan(8000);
  });
});
