import { at, spellVerdict } from "@/engine";
import { type LocalMatch, type Performance, winnerOf } from "../local/match";
import { counted, printable, styled, table } from "../terminal";
import { FirstFaults } from "./first-faults";

interface BotRecord {
  name: string;
  wins: number;
  totalScore: number;
  /** How often each cause ended a match that the bot did not win. */
  causes: Map<string, number>;
}

/** Running totals of a series. It keeps no match, so a series of any length fits in memory. */
export class Statistics {
  matches = 0;
  private draws = 0;
  private readonly drawCauses = new Map<string, number>();
  private turns = 0;
  private readonly firstFaults = new FirstFaults();
  private readonly records: BotRecord[];

  constructor(names: readonly string[]) {
    this.records = names.map((name) => ({
      name,
      wins: 0,
      totalScore: 0,
      causes: new Map(),
    }));
  }

  add(match: LocalMatch): void {
    const winner = winnerOf(match);
    this.matches += 1;
    this.firstFaults.add(match, this.matches);
    this.turns += match.replay.turns.length;
    if (!winner && !this.isSolo()) {
      this.draws += 1;
      addOne(this.drawCauses, causeOfDraw(match));
    }
    for (const [index, bot] of match.bots.entries()) {
      const record = at(this.records, index);
      record.totalScore += bot.score;
      if (bot === winner) record.wins += 1;
      const cause = this.isSolo() ? endingOf(bot) : causeOfLoss(bot);
      if (cause) addOne(record.causes, cause);
    }
  }

  /** The wins so far, short enough to stand beside a progress bar. */
  standing(): string {
    return this.isSolo() ? "" : `wins ${this.records.map(({ wins }) => wins).join(" to ")}`;
  }

  faults(): string[] {
    return this.firstFaults.explained();
  }

  describe(scoreUnit: string): string {
    const turns = `${counted(this.turns, "turn")} in all, ${this.mean(this.turns)} a match`;
    const heading = styled("bold", `${counted(this.matches, "match", "matches")}: ${turns}.`);
    return [heading, this.results(scoreUnit), ...this.causes(), ...this.faults()].join("\n\n");
  }

  private results(scoreUnit: string): string {
    const rows = this.records.map(({ name, wins, totalScore }) => [
      name,
      ...(this.isSolo() ? [] : [counted(wins, "win"), this.share(wins)]),
      `${this.mean(totalScore)} ${scoreUnit} a match`,
    ]);
    if (!this.isSolo()) rows.push(["", counted(this.draws, "draw"), this.share(this.draws)]);
    return table(rows, [1, 2, 3]);
  }

  private causes(): string[] {
    const rows = this.records.flatMap(({ name, causes }) =>
      commonestFirst(causes).map((row) => [name, ...row]),
    );
    const heading = this.isSolo() ? "How the games ended:" : "Causes of the losses:";
    const draws = commonestFirst(this.drawCauses);
    return [
      ...(rows.length > 0 ? [`${heading}\n${table(rows, [2])}`] : []),
      ...(draws.length > 0 ? [`Causes of the draws:\n${table(draws, [1])}`] : []),
    ];
  }

  private isSolo(): boolean {
    return this.records.length === 1;
  }

  private mean(total: number): string {
    return (total / this.matches).toFixed(1);
  }

  private share(count: number): string {
    return `${this.mean(100 * count)}%`;
  }
}

function addOne(counts: Map<string, number>, cause: string): void {
  counts.set(cause, (counts.get(cause) ?? 0) + 1);
}

function commonestFirst(counts: Map<string, number>): string[][] {
  return [...counts]
    .toSorted(([, a], [, b]) => b - a)
    .map(([cause, count]) => [printable(cause), String(count)]);
}

function causeOfDraw({ bots }: LocalMatch): string {
  if (bots.every(({ cause }) => !cause)) return "the scores were equal";
  const [first] = bots;
  if (bots.every(({ cause }) => cause === first?.cause)) return `each ${first?.cause}`;
  return bots.flatMap(({ name, cause }) => (cause ? `${name} ${cause}` : [])).join(", and ");
}

function causeOfLoss({ rank, cause }: Performance): string | undefined {
  return rank === 1 ? undefined : (cause ?? "was outscored");
}

function endingOf({ verdict, cause }: Performance): string {
  return [verdict && spellVerdict(verdict), cause].filter(Boolean).join(": ");
}
