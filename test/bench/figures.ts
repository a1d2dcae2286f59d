import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";

export const GAME = "crystal-rush";
export const IDLE_FILE = path.join(import.meta.dirname, "idle.c");
export const IDLE_SOURCE = {
  language: "c",
  entry: "bot.c",
  files: [{ path: "bot.c", content: fs.readFileSync(IDLE_FILE) }],
};

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

export const median = (values) => percentile(values, 0.5);

/** Takes each measurement in turn, again and again, so that a slow moment hits them alike. */
export async function interleaved(rounds, measurements) {
  const samples = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index].push(await measure());
  }
  return samples.map(median);
}

/** Prints a figure that has no target. */
export function mention(name, figure, unit) {
  process.stdout.write(`${name}: ${figure.toPrecision(3)} ${unit}\n`);
}

/** Prints a figure beside its baseline, and holds their ratio to a target. */
export function report(name, { figure, baseline, unit, atMost, atLeast }) {
  const ratio = figure / baseline;
  const target = atMost ? `at most ${atMost}×` : `at least ${atLeast}×`;
  const [own, base] = [figure, baseline].map((value) => `${value.toPrecision(3)} ${unit}`);
  process.stdout.write(`${name}: ${own} against ${base} = ${ratio.toFixed(2)}× (${target})\n`);
  if (atMost) expect.soft(ratio, name).toBeLessThanOrEqual(atMost);
  else expect.soft(ratio, name).toBeGreaterThanOrEqual(atLeast);
}
