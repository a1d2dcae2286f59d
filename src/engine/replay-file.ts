// Not in the engine's index: every house bot bundles that, and must not carry zod.
import { z } from "zod";
import type { Game } from "./game";
import { damagedReplay, NEWER_REPLAY, type OpenReplay, openReplay } from "./open-replay";
import type { Parsed } from "./parsed";
import { isOfNewerFormat, type Replay } from "./replay";
import { replaySchema } from "./replay-schema";

export const MOST_REPLAY_MEGABYTES = 16;

const header = replaySchema.pick({ format: true });

/** Reads a replay from a file or a download, and plays it through. */
export async function readReplayFile(
  file: Blob,
  games: readonly Game[],
): Promise<Parsed<OpenReplay>> {
  const parsed = await parseReplayFile(file);
  return parsed.ok ? openReplay(parsed.value, games) : parsed;
}

/** Holds a file to the shape of a replay, with no rules. One that is too large is refused unread. */
export async function parseReplayFile(file: Blob): Promise<Parsed<Replay>> {
  if (file.size > MOST_REPLAY_MEGABYTES * 2 ** 20) {
    return refusal(`This file is over ${MOST_REPLAY_MEGABYTES} MB, the limit for a replay.`);
  }
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return refusal("This file can't be read.");
  return parseReplay(text.trim());
}

function parseReplay(text: string): Parsed<Replay> {
  if (text === "") return refusal("This file is empty.");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    if (!text.startsWith("{")) return refusal("This file is not a replay: a replay is JSON.");
    return damagedReplay("Its JSON is broken, as when a download is cut short.");
  }
  if (!z.validate(header, json)) return refusal("This file is JSON, but not a replay.");
  // A newer format may have another shape, which is no damage.
  if (isOfNewerFormat(json)) return refusal(NEWER_REPLAY);
  // Unlike `parse`, this stops at the first flaw, of which a large file could hold millions.
  if (z.validate(replaySchema, json)) return { ok: true, value: json };
  return damagedReplay(`Its field "${flawedField(json)}" is missing or malformed.`);
}

function flawedField(json: Record<string, unknown>): string | undefined {
  const fields = Object.entries(replaySchema.shape);
  return fields.find(([name, schema]) => !z.validate(schema, json[name]))?.[0];
}

function refusal(message: string): Parsed<never> {
  return { ok: false, message };
}
