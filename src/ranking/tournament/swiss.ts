import blossom from "edmonds-blossom-fixed";
import { entry, indices, total } from "../numbers";
import { byesLast, type Meeting, type Pairing } from "./series";
import { type Career, careersOf } from "./standings";

/** Each kind of flaw costs more than all flaws of the lesser kinds in a round. */
const REPEAT_COST = 1e12;
const POINTS_GAP_COST = 1e5;
const SHORTLIST = 8;

/** A meeting that could be, by places in the table. The place after the last stands for the bye. */
interface Option {
  upper: number;
  lower: number;
  cost: number;
}

/**
 * Pairs a round as a whole, as the matching with the least cost. Pairing from the top down could
 * leave the last two with nobody but each other, when they have met already.
 */
export function pairSwiss(entrants: number, earlier: readonly Pairing[][]): Meeting[] {
  const table = careersOf(entrants, earlier).sort((a, b) => b.points - a.points);
  const options = indices(entrants).map((upper) => optionsBelow(table, upper));
  // Matching is slow in a big field, and each entrant's best few options nearly always do.
  const quick = cheapestMatching(options.flatMap((own) => own.slice(0, SHORTLIST)));
  const willDo = 2 * quick.length >= entrants && total(quick.map(({ cost }) => cost)) < REPEAT_COST;
  const meetings = (willDo ? quick : cheapestMatching(options.flat())).map(({ upper, lower }) => ({
    first: entry(table, upper).entrant,
    second: table[lower]?.entrant ?? null,
  }));
  return byesLast(meetings);
}

/** The meetings of one entrant with those further down the table, cheapest first. */
function optionsBelow(table: readonly Career[], upper: number): Option[] {
  const own = entry(table, upper);
  const level = table.filter(({ points }) => points === own.points).length;
  const placesBelow = indices(table.length + (table.length % 2)).slice(upper + 1);
  const options = placesBelow.map((lower) => {
    const rival = table[lower];
    const repeats = own.encounters.filter(({ opponent }) => opponent === (rival?.entrant ?? null));
    const halfPoints = 2 * (own.points - (rival?.points ?? -1));
    // The top half of those level on points meets the bottom half, so the best seeds meet late.
    const idealDistance = halfPoints === 0 ? Math.floor(level / 2) : 1;
    const offset = Math.abs(lower - upper - idealDistance);
    const cost = REPEAT_COST * repeats.length + POINTS_GAP_COST * halfPoints ** 2 + offset;
    return { upper, lower, cost };
  });
  return options.sort((a, b) => a.cost - b.cost);
}

function cheapestMatching(options: readonly Option[]): Option[] {
  const partners = blossom(
    options.map(({ upper, lower, cost }) => [upper, lower, -cost]),
    true,
  );
  return options.filter(({ upper, lower }) => partners[upper] === lower);
}
