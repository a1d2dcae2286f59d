import { beforeAll, expect, test } from "vitest";
import { range, sum } from "@/engine";
import { converse, sit } from "./harness";
import { obedientBot, order, WARM_UP } from "./timed-bots";
import { loadMachine } from "./under-load";

beforeAll(loadMachine);

test("a bot that uses 40 ms of its 50 never times out in 2,000 turns", async () => {
  const turns = [];
  await sit([obedientBot], async (ask) => {
    await ask(WARM_UP);
    while (turns.length < 2000 && !turns.at(-1)?.fault) {
      const askedAt = performance.now();
      turns.push({ ...(await ask(order("burn 40"))), wallMs: performance.now() - askedAt });
    }
  });
  const charges = turns.map(({ ms }) => ms);
  const lateByWall = turns.filter(({ wallMs }) => wallMs > 55).length;
  console.log(
    `Charged ${(sum(charges) / turns.length).toFixed(1)} ms on average and ${Math.max(...charges).toFixed(1)} at most.`,
    `A wall clock would have ended ${lateByWall} of ${turns.length} turns.`,
  );
  expect(turns.filter(({ fault }) => fault)).toEqual([]);
  expect(lateByWall, "the load must be enough to fool a wall clock").toBeGreaterThan(1000);
});

test.for([
  ["uses 70 ms", "burn 70"],
  ["sleeps 200 ms", "sleep 200"],
  ["spreads 70 ms over 8 threads", "spread 70"],
  ["spreads 150 ms over 8 threads", "spread 150"],
  ["spreads 150 ms over 100 threads, one after another", "relay 150"],
  ["never answers, and sleeps in naps of 0.2 ms", "nap 60000"],
])("a bot that %s times out in each of 25 matches", async ([_what, text]) => {
  const kinds = [];
  for (const _ of range(25)) {
    kinds.push((await converse(obedientBot, [WARM_UP, order(text)])).fault?.kind);
  }
  expect(kinds).toEqual(range(25).map(() => "timeout"));
});
