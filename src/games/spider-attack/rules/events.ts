import type { MatchEvent } from "@/engine";
import type { State } from "./state";
import { FIRST_AIMED_TURN } from "./waves";

/** Spells are cast by the hundred, so only damage to a base and the last assault are marked. */
export function keyEvents({ players, log, turn }: State): MatchEvent[] {
  const events: MatchEvent[] = players
    .filter(({ seat }) => log.struckBases.includes(seat))
    .map(({ seat, health }) => ({
      seat,
      text:
        health === 0 ? "loses the base" : `lets a spider through, and has ${health} health left`,
    }));
  if (turn === FIRST_AIMED_TURN) {
    events.push({ seat: null, text: "The last waves are aimed at the bases." });
  }
  return events;
}
