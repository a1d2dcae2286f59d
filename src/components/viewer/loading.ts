import type { Replay } from "@/engine";
import { openToWatch } from "./playbacks";
import { type MatchNotes, type PreparedMatch, prepareMatch } from "./prepared-match";

export type Loaded =
  { status: "failed"; message: string; retry?(): void } | { status: "ready"; match: PreparedMatch };

export type Loading = { status: "loading" } | Loaded;

export async function loadMatch(replay: Replay, notes?: MatchNotes): Promise<Loaded> {
  const opened = await openToWatch(replay);
  if (!opened.ok) return { status: "failed", message: opened.message };
  return { status: "ready", match: prepareMatch(opened.value, notes) };
}
