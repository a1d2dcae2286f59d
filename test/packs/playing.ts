import { expect } from "vitest";
import { packFromFiles } from "@/catalogue/packs/reading";
import { programOf } from "@/runner/source";
import { openQueue } from "../runner/harness";

/** Reads a pack from its files' texts, by path. */
export function readPack(files) {
  return packFromFiles(
    Object.entries(files).map(([path, text]) => ({ path, content: Buffer.from(text) })),
  );
}

export async function kitOf(files) {
  const reading = await readPack(files);
  expect(reading.message).toBeUndefined();
  return reading.value;
}

export function pythonSource(text) {
  const entry = "bot.py";
  return { language: "python", entry, files: [{ path: entry, content: Buffer.from(text) }] };
}

/** Real workers for a pack. Gives a function that plays a match between sources, with no clock. */
export function workersFor(kit, options = {}) {
  const sources = new Map();
  const named = (source) => {
    sources.set(programOf(source).hash, source);
    return programOf(source);
  };
  named(kit.refereeSource());
  const queue = openQueue({ loadSource: (hash) => sources.get(hash), ...options });
  return (bots, changes = {}) =>
    queue.play({
      kind: "match",
      ...kit.jobFor("bronze"),
      league: "bronze",
      seed: "1",
      noTimeout: true,
      programs: bots.map(named),
      ...changes,
    });
}

/** One match of a pack between Python bots. */
export async function playPack(files, bots, options = {}) {
  return workersFor(await kitOf(files), options)(bots.map(pythonSource));
}
