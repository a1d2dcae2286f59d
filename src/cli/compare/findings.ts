import { at } from "@/engine";
import { type EloBounds, Judge, scoreOf } from "@/ranking";
import { UsageError } from "../errors";
import type { NamedMatch } from "../lab/csv";
import { factsOf } from "../lab/facts";
import { Inquiry } from "../lab/inquiry";
import type { Played } from "../lab/series";
import { type Format, matchesPerTrial, playedAlike, type Trial } from "../lab/trials";
import type { Fixture } from "../local/schedule";
import type { CompareFlags } from "./flags";

function boundsOf({ elo0, elo1 }: CompareFlags): EloBounds | undefined {
  if (elo0 === undefined && elo1 === undefined) return undefined;
  if (elo1 === undefined) throw new UsageError("--elo0 needs an --elo1 above it.");
  if ((elo0 ?? 0) >= elo1)
    throw new UsageError(`--elo1 must be above --elo0, which is ${elo0 ?? 0}.`);
  return { elo0: elo0 ?? 0, elo1 };
}

function named({ number, summary, fixture }: Played): NamedMatch {
  return { number, summary, names: fixture.bots.map(({ name }) => name) };
}

/** What a comparison has learned so far. */
export class Findings {
  /** It counts trials, which may take two matches each. */
  readonly judge: Judge;
  readonly matchesPerTrial: number;
  readonly inquiry: Inquiry;
  /** The new version's match in each trial that it lost. */
  readonly lost: Fixture[] = [];
  /** Kept only for `--csv`. */
  readonly exported: NamedMatch[] = [];
  matches = 0;
  /** Whether no answer has told the versions apart. */
  playAlike = true;

  constructor(
    readonly format: Format,
    private readonly flags: CompareFlags,
  ) {
    this.matchesPerTrial = matchesPerTrial(format);
    const fewest = 2 * this.matchesPerTrial;
    if (flags.maxMatches < fewest) {
      throw new UsageError(`Here --max-matches must be at least ${fewest}.`);
    }
    this.judge = new Judge(2 * Math.floor(flags.maxMatches / fewest), boundsOf(flags));
    this.inquiry = new Inquiry(flags);
  }

  get mostMatches(): number {
    return this.judge.maxMatches * this.matchesPerTrial;
  }

  add(pair: [Trial, Trial]): void {
    this.playAlike &&= playedAlike(pair);
    for (const { matches, result } of pair) {
      const own = at(matches, 0);
      this.matches += matches.length;
      if (result === "loss") this.lost.push(own.fixture);
      const facts = factsOf(own.summary, named(own).names, 0);
      if (!this.inquiry.admits(facts)) continue;
      this.inquiry.add(facts, scoreOf([result]));
      if (this.flags.csv) this.exported.push(...matches.map(named));
    }
  }
}
