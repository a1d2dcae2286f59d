import { at } from "@/engine";
import type { Comparison } from "@/ranking";
import type { LocalBot } from "../local/bots";
import type { Setup } from "../local/setup";
import { counted, indented, printable, styled, table } from "../terminal";
import type { CompareFlags } from "./flags";
import { NEW, type Trial } from "./trials";

const SEEDS_SHOWN = 10;

type Fixture = Trial[number];

export interface Findings {
  setup: Setup;
  flags: CompareFlags;
  typed: readonly string[];
  bots: readonly LocalBot[];
  /** It counts trials, which may take two matches each. */
  comparison: Comparison;
  matchesPerTrial: number;
  /** The new version's match in each trial that it lost. */
  lost: Fixture[];
}

export function comparisonJson(findings: Findings): string {
  const { comparison, setup, typed, lost } = findings;
  return JSON.stringify({
    ...comparison,
    verdict: comparison.verdict === "open" ? "unclear" : comparison.verdict,
    matches: matchesOf(findings),
    seed: setup.seed,
    lost: lost.map(({ seed, seats, lineup }) => ({
      seed,
      seat: at(seats, 0),
      opponent: typed[lineup.find((bot) => bot !== NEW) ?? -1] ?? null,
    })),
  });
}

export function describeComparison(findings: Findings): string {
  const summary = [
    styled("bold", headline(findings)),
    indented(describeScore(findings)),
    indented(`Win rate: ${describeWinRate(findings.comparison)}, with 95% confidence.`),
  ];
  return [summary.join("\n"), ...advice(findings), ...describeLosses(findings)].join("\n\n");
}

export function describeWinRate({ winRate, interval: [low, high] }: Comparison): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  return `${percent(winRate)}, between ${percent(low)} and ${percent(high)}`;
}

function matchesOf({ comparison, matchesPerTrial }: Findings): number {
  return comparison.matches * matchesPerTrial;
}

function headline(findings: Findings): string {
  const { verdict } = findings.comparison;
  const [own, old] = findings.bots.map(({ name }) => name);
  const after = `after ${matchesOf(findings)} matches`;
  if (verdict === "better" || verdict === "worse")
    return `${own} is ${verdict} than ${old}, ${after}.`;
  return `It is unclear whether ${own} is better than ${old}, ${after}.`;
}

function describeScore({
  comparison: { wins, draws, losses },
  flags,
  matchesPerTrial,
}: Findings): string {
  if (matchesPerTrial === 1) return `It won ${wins}, drew ${draws} and lost ${losses}.`;
  const alike = flags.against ? "opponent, seed and seat" : "seed";
  return `With the same ${alike}, it did better ${counted(wins, "time")}, as well ${draws} and worse ${losses}.`;
}

function advice(findings: Findings): string[] {
  if (findings.comparison.verdict !== "unclear") return [];
  const nextPair = 2 * findings.matchesPerTrial;
  return matchesOf(findings) + nextPair > findings.flags.maxMatches
    ? ["A small difference takes many matches to show. To look closer, raise --max-matches."]
    : ["Every pair of matches came out level, so more would be unlikely to part them."];
}

/** Seeds lost from both seats come first, as there the seat can't be to blame. */
function describeLosses(findings: Findings): string[] {
  const { lost, bots, flags } = findings;
  const bySeed = new Map<string, Fixture[]>();
  for (const fixture of lost)
    bySeed.set(fixture.seed, [...(bySeed.get(fixture.seed) ?? []), fixture]);
  const seeds = [...bySeed.values()].sort((a, b) => b.length - a.length);
  const [worst] = seeds.flat();
  if (!worst) return [];

  const rows = seeds.slice(0, SEEDS_SHOWN).map((losses) => {
    const fixture = at(losses, 0);
    const seats = losses.length > 1 ? "from both seats" : `from seat ${fixture.seats[0]}`;
    const field = fixture.lineup.slice(1).map((bot) => at(bots, bot).name);
    return [fixture.seed, seats, flags.against ? `against ${field.join(", ")}` : ""];
  });
  const verb = findings.matchesPerTrial > 1 ? "did worse" : "lost";
  const heading = `${at(bots, NEW).name} ${verb} on ${counted(seeds.length, "seed")}`;
  const note = seeds.length > SEEDS_SHOWN ? `. Here are ${SEEDS_SHOWN}, and --json lists all` : "";
  return [
    `${heading}${note}:\n${table(rows, [0])}`,
    `To play the first again:\n${indented(playLine(findings, worst))}`,
  ];
}

function playLine({ setup, flags, typed }: Findings, fixture: Fixture): string {
  const { seed, seats } = fixture;
  const words = [
    ...["botladder", "play", setup.named],
    ...seats.map((_, seat) => at(typed, at(fixture.lineup, seats.indexOf(seat)))),
    ...["--league", setup.league, "--seed", seed],
    ...flags.shortFlags.flatMap(([letter, value]) => [`-${letter}`, value]),
    ...(flags.option ?? []).flatMap(([name, value]) => ["--option", `${name}=${value}`]),
    ...(flags.timeout ? [] : ["--no-timeout"]),
    ...(flags.sandbox ? [] : ["--no-sandbox"]),
  ];
  return printable(words.map(shellWord).join(" "));
}

function shellWord(text: string): string {
  return /^[\w./:=+,@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
