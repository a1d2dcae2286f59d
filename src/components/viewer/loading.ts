import type { OpenReplay, Parsed } from "@/engine";
import { type MatchNotes, type PreparedMatch, prepareMatch } from "./prepared-match";

export type Loading =
  | { status: "loading" }
  | { status: "failed"; message: string; retry?(): void }
  | { status: "ready"; match: PreparedMatch };

export function loaded(reading: Parsed<OpenReplay>, notes?: MatchNotes): Loading {
  if (!reading.ok) return { status: "failed", message: reading.message };
  return { status: "ready", match: prepareMatch(reading.value, notes) };
}
