import { at, type League, listed, range, sum, tableSizes } from "@/engine";
import type { Bench } from "./bench";
import type { SeatShares } from "./findings";

/** At each seat count. A game that is slow to play gets the fewest. */
const MATCHES = { fewest: 20, most: 60 };
const BUDGET_MS = 15_000;

/** In standard errors. A fair seat lies this far from a half about once in 400 checks. */
const TOO_FAR = 3;

/** One bot plays in every seat, so that only the seats differ. */
export async function measureSeatBias(bench: Bench, league: League): Promise<void> {
  const { findings } = bench;
  const counts = tableSizes(bench);
  if (counts.length === 0) return;
  const bot = bench.regulars.get(league);
  if (!bot) {
    findings.add(
      "warning",
      "Seat bias was not measured: that takes a bot that plays with no fault.",
    );
    return;
  }
  const tables: SeatShares[] = [];
  for (const seats of counts) {
    const deadline = performance.now() + BUDGET_MS / counts.length;
    const trials = range(MATCHES.most).map(() => bench.trial(seats, () => bot));
    const rankings: number[][] = [];
    for await (const { replay } of bench.play(league, trials)) {
      rankings.push(replay.result.ranks);
      if (rankings.length >= MATCHES.fewest && performance.now() > deadline) break;
    }
    tables.push(seatShares(rankings));
  }
  findings.seatBias = { bot: bot.name, league, tables };
  const biased = tables.filter(({ isBiased }) => isBiased).map(({ seats }) => seats);
  if (biased.length === 0) return;
  findings.add(
    "warning",
    `With ${listed(biased)} seats, some do better than others when ${bot.name} plays itself. ` +
      "A ladder rotates the seats, which evens this out over several matches.",
  );
}

/** Takes the ranks by seat of each match. */
export function seatShares(rankings: number[][]): SeatShares {
  const seats = at(rankings, 0).length;
  const matches = rankings.length;
  // How far above an even share the seat came in each match, from -0.5 to 0.5.
  const leadsBySeat = range(seats).map((seat) =>
    rankings.map(
      (ranks) => sum(ranks.map((rank) => Math.sign(rank - at(ranks, seat)))) / (2 * (seats - 1)),
    ),
  );
  const isTooFar = (leads: number[]): boolean =>
    Math.abs(sum(leads)) > TOO_FAR * Math.hypot(...leads);
  const shares = leadsBySeat.map((leads) => 0.5 + sum(leads) / matches);
  return { seats, matches, shares, isBiased: leadsBySeat.some(isTooFar) };
}
