import { at, type FaultKind } from "@/engine";
import {
  combined,
  type GameResult,
  type PairRecord,
  type Score,
  scoreOf,
  weighted,
} from "@/ranking";
import type { Logged } from "../lab/log";
import type { BotSummary } from "../lab/summary";
import type { Member, Roster } from "./roster";

/** One bot's part in a match. */
export interface Side {
  member: Member;
  match: Logged;
  /** Among the match's bots. */
  index: number;
  bot: BotSummary;
}

/** Sides that can be ranked: those of one match, or of the two solo games on one seed. */
export type Meeting = Side[];

/** Makes meetings of matches that pass by one at a time. A solo game waits for its twin. */
export function meetingMaker(roster: Roster): (match: Logged) => Meeting | undefined {
  const waiting = new Map<string, Side[]>();
  return (match) => {
    const { seed, bots } = match.summary;
    const sides = bots.map((bot, index) => ({
      member: roster.withKey(bot.key),
      match,
      index,
      bot,
    }));
    if (sides.length > 1) return sides;
    const twin = waiting.get(seed);
    if (twin) waiting.delete(seed);
    else waiting.set(seed, sides);
    return twin && [...twin, ...sides];
  };
}

function resultOf(own: Side, other: Side): GameResult {
  const lead =
    own.match === other.match ? other.bot.rank - own.bot.rank : own.bot.score - other.bot.score;
  if (lead === 0) return "draw";
  return lead > 0 ? "win" : "loss";
}

/** Against each of the others, unless that is the same bot in another seat. */
export function scoreIn(meeting: Meeting, own: Side): Score {
  const others = meeting.filter(({ member }) => member !== own.member);
  return scoreOf(others.map((other) => resultOf(own, other)));
}

interface Showing {
  matches: number;
  faults: Partial<Record<FaultKind, number>>;
}

/** Running totals of a league's meetings, by the members' indexes. */
export class Tally {
  matches = 0;
  readonly #records = new Map<string, PairRecord>();
  readonly #evidence = new Map<string, PairRecord>();
  readonly #showings = new Map<Member, Showing>();

  get records(): PairRecord[] {
    return [...this.#records.values()];
  }

  /** The same, with each result weighted for the fit. */
  get evidence(): PairRecord[] {
    return [...this.#evidence.values()];
  }

  showingOf(member: Member): Showing {
    return this.#showings.get(member) ?? { matches: 0, faults: {} };
  }

  add(meeting: Meeting): void {
    this.matches += at(meeting, 0).match === at(meeting, 1).match ? 1 : 2;
    for (const own of meeting) {
      this.#addShowing(own, meeting.find(({ member }) => member === own.member) === own);
      for (const other of meeting) {
        if (own.member.index >= other.member.index) continue;
        const score = scoreOf([resultOf(own, other)]);
        addScore(this.#records, own, other, score);
        addScore(this.#evidence, own, other, weighted(score, meeting.length));
      }
    }
  }

  #addShowing({ member, bot: { fault } }: Side, isFirstSeat: boolean): void {
    const showing = this.showingOf(member);
    if (isFirstSeat) showing.matches += 1;
    if (fault) showing.faults[fault] = (showing.faults[fault] ?? 0) + 1;
    this.#showings.set(member, showing);
  }
}

function addScore(records: Map<string, PairRecord>, own: Side, other: Side, score: Score): void {
  const [first, second] = [own.member.index, other.member.index];
  const key = `${first} ${second}`;
  records.set(key, { first, second, ...combined([records.get(key) ?? scoreOf([]), score]) });
}
