import { at } from "@/engine";
import {
  type BoundsTest,
  CONVINCING_LLR,
  type Comparison,
  eloAt,
  formatElo,
  matchesIn,
  rateOf,
} from "@/ranking";
import { spellConditions } from "../lab/conditions";
import { describeSplit, describeWinRate } from "../lab/inquiry";
import type { LocalBot } from "../local/bots";
import { commandLine } from "../local/command-line";
import type { Fixture } from "../local/schedule";
import type { Setup } from "../local/setup";
import { counted, indented, printable, styled, table } from "../terminal";
import type { Findings } from "./findings";
import type { CompareFlags } from "./flags";

const SEEDS_SHOWN = 10;

/** What was asked for. The new version comes first, then the old one, then the field. */
export interface Call {
  setup: Setup;
  flags: CompareFlags;
  typed: readonly string[];
  bots: readonly LocalBot[];
}

/** JSON has no infinity, so the Elo of a clean sweep, or an open end, comes out as null. */
export function comparisonFields(comparison: Comparison): object {
  return {
    ...comparison,
    verdict: comparison.verdict === "open" ? "unclear" : comparison.verdict,
    elo: eloAt(comparison.winRate),
    eloInterval: comparison.interval.map(eloAt),
  };
}

export function comparisonJson(call: Call, findings: Findings): object {
  const { setup, flags, bots } = call;
  const { judge, inquiry, lost, matches } = findings;
  return {
    ...comparisonFields(judge.comparison()),
    matches,
    seed: setup.seed,
    lost: lost.map((fixture) => ({
      seed: fixture.seed,
      seat: at(fixture.seats, 0),
      opponent:
        fixture.bots.flatMap((bot) => (bot === bots[0] ? [] : typedAs(call, bot)))[0] ?? null,
    })),
    bounds: judge.boundsTest(),
    filtered: flags.where && rateOf(inquiry.score),
    splits: flags.split && inquiry.splits(),
  };
}

export function describeComparison(call: Call, findings: Findings): string {
  const comparison = findings.judge.comparison();
  const test = findings.judge.boundsTest();
  const summary = [
    styled("bold", headline(call, findings)),
    indented(describeScore(call, findings)),
    indented(describeMargin(comparison)),
    ...(test ? [indented(describeBounds(test))] : []),
  ];
  return [
    summary.join("\n"),
    ...advice(call, findings),
    ...describeInquiry(call, findings),
    ...describeLosses(call, findings),
  ].join("\n\n");
}

export function describeMargin(comparison: Comparison): string {
  const [elo, low, high] = [comparison.winRate, ...comparison.interval].map(eloAt).map(formatElo);
  const winRate = `Win rate: ${describeWinRate(comparison)}, with 95% confidence.`;
  return `${winRate}\nElo: ${elo}, between ${low} and ${high}.`;
}

function headline({ bots }: Call, { judge: { verdict }, matches }: Findings): string {
  const [own, old] = bots.map(({ name }) => name);
  const after = `after ${matches} matches`;
  if (verdict === "better" || verdict === "worse")
    return `${own} is ${verdict} than ${old}, ${after}.`;
  return `It is unclear whether ${own} is better than ${old}, ${after}.`;
}

function describeScore({ flags }: Call, { judge, matchesPerTrial }: Findings): string {
  const { wins, draws, losses } = judge.comparison();
  if (matchesPerTrial === 1) return `It won ${wins}, drew ${draws} and lost ${losses}.`;
  const alike = flags.against ? "opponent, seed and seat" : "seed";
  return `With the same ${alike}, it did better ${counted(wins, "time")}, as well ${draws} and worse ${losses}.`;
}

function describeBounds({ elo0, elo1, llr, accepted }: BoundsTest): string {
  const isByInterval = accepted !== null && Math.abs(llr) < CONVINCING_LLR;
  const ratio = isByInterval
    ? "(as the interval shows)"
    : `(log-likelihood ratio ${llr.toFixed(2)})`;
  if (accepted === "elo1") return `It passes: it is more than ${elo0} Elo ahead ${ratio}.`;
  if (accepted === "elo0") return `It fails: it is less than ${elo1} Elo ahead ${ratio}.`;
  return `The test between ${elo0} and ${elo1} Elo is not over ${ratio}.`;
}

function advice({ flags, bots }: Call, findings: Findings): string[] {
  const { judge, playAlike, matches, mostMatches } = findings;
  if (judge.verdict === "open" && flags.file) return ["To go on, run the same command again."];
  if (judge.verdict !== "unclear") return [];
  if (playAlike) {
    const hasParameters = bots.slice(0, 2).some(({ program }) => program.variables);
    const cause = hasParameters ? ", so the parameters changed nothing" : "";
    return [`The two gave the same answers in every match${cause}.`];
  }
  if (judge.boundsTest()?.accepted) return [];
  return matches === mostMatches
    ? ["A small difference takes many matches to show. To look closer, raise --max-matches."]
    : ["Every pair of matches came out level, so more would be unlikely to part them."];
}

function describeInquiry({ flags, bots }: Call, { inquiry }: Findings): string[] {
  const splits = inquiry.splits().map((split) => describeSplit(at(bots, 0).name, split));
  if (!flags.where) return splits;
  const { wins, draws, losses } = inquiry.score;
  const where = `Where ${printable(spellConditions(flags.where))}`;
  if (matchesIn(inquiry.score) === 0) return [`${where}, there was no match.`];
  const rate = describeWinRate(rateOf(inquiry.score));
  return [`${where}, it won ${wins}, drew ${draws} and lost ${losses}: ${rate}.`, ...splits];
}

/** Seeds lost from both seats come first, as there the seat can't be to blame. */
function describeLosses(call: Call, { lost, matchesPerTrial }: Findings): string[] {
  const { bots, flags } = call;
  const bySeed = new Map<string, Fixture[]>();
  for (const fixture of lost)
    bySeed.set(fixture.seed, [...(bySeed.get(fixture.seed) ?? []), fixture]);
  const seeds = [...bySeed.values()].sort((a, b) => b.length - a.length);
  const [worst] = seeds.flat();
  if (!worst) return [];

  const rows = seeds.slice(0, SEEDS_SHOWN).map((losses) => {
    const fixture = at(losses, 0);
    const seats = losses.length > 1 ? "from both seats" : `from seat ${fixture.seats[0]}`;
    const field = fixture.bots.slice(1).map(({ name }) => name);
    return [fixture.seed, seats, flags.against ? `against ${field.join(", ")}` : ""];
  });
  const verb = matchesPerTrial > 1 ? "did worse" : "lost";
  const heading = `${at(bots, 0).name} ${verb} on ${counted(seeds.length, "seed")}`;
  const note = seeds.length > SEEDS_SHOWN ? `. Here are ${SEEDS_SHOWN}, and --json lists all` : "";
  return [
    `${heading}${note}:\n${table(rows, [0])}`,
    `To play the first again:\n${indented(playLine(call, worst))}`,
  ];
}

function playLine(call: Call, { seed, seats, bots }: Fixture): string {
  const seated = seats.map((_, seat) => typedAs(call, at(bots, seats.indexOf(seat))));
  return commandLine("play", call, seated, ["--seed", seed]);
}

function typedAs({ typed, bots }: Call, bot: LocalBot): string {
  return at(typed, bots.indexOf(bot));
}
