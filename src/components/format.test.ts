import { expect, test } from "vitest";
import { formatDuration, formatTime } from "./format";

test.each([
  [-3, "0 s"],
  [0.2, "1 s"],
  [59.5, "1 min 0 s"],
  [725, "12 min 5 s"],
  [4 * 3600 + 59, "4 h 0 min"],
  [52 * 3600, "2 d 4 h"],
])("%d seconds are written as %s", (seconds, text) => {
  expect(formatDuration(seconds)).toBe(text);
});

test("a time is written in the user's zone, and names it", () => {
  expect(formatTime("2026-04-03T22:30:00Z", "Europe/Paris")).toMatch(
    /Sat.* 4 Apr 2026.* 00:30 CEST/,
  );
});
