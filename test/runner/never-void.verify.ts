// Turns that go into overtime, by the bot's doing or not. These load one core heavily.
import { expect, test } from "vitest";
import { faultOf, shareOneCore, WITH_SPLICE } from "./evasive-bot";
import { needSandbox, sit } from "./harness";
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

test.for([
  ["waits for a lock in the kernel", "lock", 50, 0, WITH_SPLICE],
  ["naps on one short thread after another", "relay", 1000, 0],
  ["writes to stderr between naps", "mutter", 1000, 2],
])("a bot that %s loses", async ([_what, text, limitMs, busyLoops, options], context) => {
  needSandbox(context);
  shareOneCore(busyLoops);
  expect((await faultOf(text, limitMs, options))?.kind).toBe("timeout");
});
