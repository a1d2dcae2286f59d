import { expect, test } from "vitest";
import { Stopwatch } from "./stopwatch";

/** A stopwatch at the start of a turn, and a way to let time pass and take a reading. */
function startedStopwatch() {
  const usage = { exactMs: 7, coarseMs: 0, waitMs: 3 };
  let now = 1000;
  const stopwatch = new Stopwatch({ read: () => ({ ...usage }) }, () => now);
  stopwatch.startTurn();
  const pass = ({ wallMs, ...used }) => {
    now += wallMs;
    for (const [name, ms] of Object.entries(used)) usage[name] += ms;
    stopwatch.read();
  };
  return { stopwatch, pass };
}

test.for([
  ["waiting for a core is free", { wallMs: 400, exactMs: 40, waitMs: 360 }, true, 40],
  ["sleep is charged", { wallMs: 100, exactMs: 10, waitMs: 30 }, true, 70],
  ["idle time is free unless the bot was seen asleep", { wallMs: 100, exactMs: 10 }, false, 10],
  [
    "threads that wait side by side earn no credit",
    { wallMs: 80, exactMs: 80, waitMs: 500 },
    true,
    80,
  ],
  ["ended threads are charged", { wallMs: 90, exactMs: 10, coarseMs: 80 }, false, 90],
])("%s", ([_rule, time, wasAsleep, chargedMs]) => {
  const { stopwatch, pass } = startedStopwatch();
  pass(time);
  if (wasAsleep) stopwatch.chargeSleep();
  expect(stopwatch.chargedMs).toBe(chargedMs);
});

test.for([
  ["5 ms over is let through", { exactMs: 55 }, false],
  ["6 ms over is not", { exactMs: 56 }, true],
  ["20 ms of the coarse figure may belong to earlier turns", { exactMs: 45, coarseMs: 20 }, false],
  ["the rest of it does not", { exactMs: 45, coarseMs: 31 }, true],
])("%s", ([_rule, used, isOver]) => {
  const { stopwatch, pass } = startedStopwatch();
  pass({ wallMs: 500, ...used });
  expect(stopwatch.isOver(50)).toBe(isOver);
});
