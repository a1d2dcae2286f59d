import { invalidAnswer } from "./answers";
import { type Contestant, withTimeLimits } from "./contestant";
import type { League } from "./leagues";
import { at } from "./lists";
import type { Options } from "./options";
import type { Ask, MatchRecord, PackLabel, RecordStep } from "./record";
import { RECORDED_FORMAT, type Replay } from "./replay";
import { type Fault, faultOnTurn, type Outcome, type Reply, ranksByScore } from "./rules";

export interface RefereeSetup {
  seed: string;
  seats: number;
  league: League;
  options: Options;
}

export interface Ending {
  scores: number[];
  ranks?: number[];
  reason?: string;
}

export interface RefereeMessage extends RecordStep, Pick<MatchRecord, "map" | "mapFlaw"> {
  /** With this, `ask` is empty. */
  end?: Ending;
  /** Answers of the turn just played that break the rules. */
  invalid?: { seat: number; expected: string }[];
  /** Faults that the referee has worded itself. */
  faults?: (Fault & { seat: number })[];
  /** Set where `ask` belongs to the turn just played, as when a jar asks its seats one by one. */
  isSameTurn?: boolean;
  drawingFlaw?: string;
}

export type SeatReply = Reply & { seat: number };

/** Rules that run outside botladder. A message names only seats that exist, and asks none twice. */
export interface Referee {
  start(setup: RefereeSetup): Promise<RefereeMessage>;
  /** The replies are in the order of the last `ask`. */
  next(replies: SeatReply[]): Promise<RefereeMessage>;
}

export interface RefereedMatch extends Omit<RefereeSetup, "seats"> {
  game: string;
  rulesVersion: number;
  pack: PackLabel;
}

/** The bots of a match and what they have answered. One that has faulted is out for good. */
class Table {
  readonly turns: Replay["turns"] = [];
  readonly faults: (Fault | null)[];
  readonly #askers: ReturnType<typeof withTimeLimits>[];

  constructor(
    private readonly contestants: readonly Contestant[],
    { limits }: PackLabel,
  ) {
    this.faults = contestants.map(() => null);
    this.#askers = contestants.map((contestant) => withTimeLimits(contestant, limits));
  }

  startTurn(): void {
    this.turns.push(this.contestants.map(() => null));
  }

  async ask({ seat, input, lines, limitMs }: Ask): Promise<SeatReply> {
    const turn = this.turns.length;
    const earlier = this.faults[seat];
    const reply = earlier
      ? replyOfBotThatIsOut(earlier)
      : await at(this.#askers, seat)({ seat, input, answerLines: lines, limitMs }, turn);
    at(this.turns, turn - 1)[seat] = reply;
    if (reply.fault) this.faults[seat] ??= faultOnTurn(turn, reply.fault);
    return { seat, ...reply };
  }

  async takeOut({ invalid = [], faults = [] }: RefereeMessage): Promise<void> {
    const worded = invalid.map(({ seat, expected }) => ({
      seat,
      ...this.#badAnswer(seat, expected),
    }));
    for (const { seat, ...fault } of [...worded, ...faults]) {
      if (this.faults[seat]) continue;
      this.faults[seat] = fault;
      await at(this.contestants, seat).dismiss?.("");
    }
  }

  #badAnswer(seat: number, expected: string): Fault {
    const index = this.turns.findLastIndex((replies) => replies[seat]);
    const received = this.turns[index]?.[seat]?.lines?.join("\n") ?? "";
    return invalidAnswer({ turn: index + 1, expected, received });
  }
}

function replyOfBotThatIsOut({ kind, turn }: Fault): Reply {
  const detail = `The bot has been out since turn ${turn}.`;
  return { ms: 0, fault: { kind: kind === "invalid" ? "crash" : kind, partial: "", detail } };
}

function outcomeOf({ scores, ranks, reason }: Ending, faults: (Fault | null)[]): Outcome {
  return {
    scores,
    // A referee may count places as 1, 1, 2 or as 1, 1, 3. A result has them in the second way.
    ranks: ranksByScore(ranks?.map((rank) => -rank) ?? scores),
    faults,
    reason: reason ?? "The referee ended the match.",
  };
}

function joinsTurn({ isSameTurn, ask }: RefereeMessage, last: RecordStep): boolean {
  const isNew = ({ seat }: Ask): boolean => !last.ask.some((other) => other.seat === seat);
  return Boolean(isSameTurn && ask.every(isNew));
}

/** Plays one match under an outside referee. Its replay records all that the referee said. */
export async function refereeMatch(
  { game, rulesVersion, pack, league, options, seed }: RefereedMatch,
  referee: Referee,
  contestants: readonly Contestant[],
): Promise<Replay> {
  const table = new Table(contestants, pack);
  const steps: RecordStep[] = [];
  let drawingFlaw: string | undefined;
  let map: MatchRecord["map"];
  let mapFlaw: string | undefined;
  let message = await referee.start({ seed, seats: contestants.length, league, options });
  for (;;) {
    const { ask, scores, log, events, draw, view, end } = message;
    drawingFlaw ??= message.drawingFlaw;
    map = message.map ?? map;
    mapFlaw ??= message.mapFlaw;
    await table.takeOut(message);
    // A replay has at least one turn, even of a match that ends before anyone is asked.
    if (end && steps.length === 0) {
      steps.push({ ask: [] });
      table.startTurn();
    }
    const last = steps.at(-1);
    if (last && joinsTurn(message, last)) last.ask = [...last.ask, ...ask];
    else {
      steps.push({ ask, scores, log, events, draw, view });
      if (!end) table.startTurn();
    }
    if (end) {
      const header = { format: RECORDED_FORMAT, game, rulesVersion, league, options, seed };
      const record = { pack, steps, drawingFlaw, map, mapFlaw };
      return { ...header, result: outcomeOf(end, table.faults), turns: table.turns, record };
    }
    const replies: SeatReply[] = [];
    for (const each of ask) replies.push(await table.ask(each));
    message = await referee.next(replies);
  }
}
