import { DIG_RANGE } from "../constants";
import { distance } from "../grid";
import { blastZones } from "./chains";
import { dig, type Orders } from "./orders";
import type { Robot, Turn } from "./turn";

/** The order that sets off our own traps, if that would cost the opponent more robots than us. */
export function springAmbush({ robots, opponents, buried }: Turn): Orders {
  for (const zone of blastZones(buried.trap)) {
    const isCaught = ({ cell }: Robot): boolean => zone.has(cell);
    const ours = robots.filter(isCaught);
    const [martyr] = ours;
    if (!martyr || opponents.filter(isCaught).length <= ours.length) continue;
    const trap = buried.trap.find(
      (cell) => zone.has(cell) && distance(martyr.cell, cell) <= DIG_RANGE,
    );
    if (trap) return new Map([[martyr.id, `${dig(trap)} Surprise!`]]);
  }
  return new Map();
}
