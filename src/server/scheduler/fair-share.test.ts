import { expect, test } from "vitest";
import { FairShare } from "./fair-share";

test("a player's use halves every ten minutes, and a correction never takes it below zero", () => {
  let now = 0;
  const share = new FairShare(() => now);
  share.charge(1, 8000);
  now = 20 * 60 * 1000;
  expect([share.recentCpuMs(1), share.recentCpuMs(2)]).toEqual([2000, 0]);
  share.charge(1, -5000);
  expect(share.recentCpuMs(1)).toBe(0);
});
