import type { MatchEvent, RefereeMessage, RefereeSetup, SeatReply } from "@/engine";
import { REFEREE_LIMITS as LIMITS } from "../limits";
import type { HiredReferee } from "../program";
import { describeCrash, isFromReading, retry, suspectSets, unreadableAnswer } from "./crashes";
import { Dialogue, type Exchange, type Line } from "./dialogue";
import { faultsAtEnd } from "./faults";
import type { Frame, Request } from "./frames";

/** An event's text follows its player's name, which a tooltip may or may not start with. */
function eventOf({ seat, text }: MatchEvent): MatchEvent {
  if (seat === null) return { seat, text };
  const name = `$${seat} `;
  return { seat, text: text.startsWith(name) ? text.slice(name.length) : `– ${text}` };
}

/** A jar asks one seat at a time, so a turn may take several messages. */
class JarReferee implements HiredReferee {
  readonly #history: Exchange[] = [];
  readonly #out = new Set<number>();
  #sinceKeyFrame: Exchange[] = [];
  #askedThisTurn: number[] = [];
  #turn = 0;
  #request: Request | undefined;

  constructor(
    private readonly dialogue: Dialogue,
    private readonly noTimeout: boolean,
  ) {}

  get usedMs(): number {
    return this.dialogue.usedMs;
  }

  async start(setup: RefereeSetup): Promise<RefereeMessage> {
    return this.#messageOf(await this.dialogue.open(setup));
  }

  async next(replies: SeatReply[]): Promise<RefereeMessage> {
    const { lines, ms } = replies[0] ?? { lines: [], ms: 0 };
    const answer = lines && { lines, ms: this.noTimeout ? 0 : Math.floor(ms) };
    const request = this.#request;
    if (!request) throw new Error("The match is over.");
    if (!answer) this.#out.add(request.seat);
    // A turn in which nobody moves names seat 0, even when that bot is out.
    const told = request.lines === 0 ? { lines: [], ms: 0 } : answer;
    const exchange = { request, turn: this.#turn, answer: told };
    this.#history.push(exchange);
    this.#sinceKeyFrame.push(exchange);
    const frame = await this.dialogue.reply(told);
    return (await this.#withoutUnreadable(frame)) ?? this.#messageOf(frame);
  }

  release(): Promise<void> {
    return this.dialogue.close();
  }

  /** Some games crash on an answer that they don't foresee, which must not let a bot void a match. */
  async #withoutUnreadable({ trace }: Frame): Promise<RefereeMessage | undefined> {
    if (!trace || !isFromReading(trace)) return undefined;
    for (const withheld of suspectSets(this.#sinceKeyFrame)) {
      const frame = await retry(this.dialogue, this.#history, withheld);
      if (!frame) continue;
      const faults = withheld.map(unreadableAnswer);
      for (const exchange of withheld) exchange.answer = undefined;
      for (const { seat } of faults) this.#out.add(seat);
      const message = await this.#messageOf(frame);
      return { ...message, faults: [...faults, ...(message.faults ?? [])] };
    }
    return undefined;
  }

  async #messageOf(frame: Frame): Promise<RefereeMessage> {
    const { view, summary, tooltips, request, scores = [], map, trace } = frame;
    const { dialogue } = this;
    if (trace) throw await dialogue.failure(describeCrash(trace, dialogue, this.#turn <= 1));
    if (view !== undefined) {
      for (const exchange of this.#sinceKeyFrame) exchange.outcome = frame;
      this.#sinceKeyFrame = [];
    }
    const events = tooltips.length > 0 ? tooltips.map(eventOf) : undefined;
    const told = { view, log: summary || undefined, events };
    this.#request = request;
    if (!request) {
      const faults = faultsAtEnd(this.#history, scores, dialogue.isTimed);
      return { ...told, ask: [], end: { scores }, faults, map };
    }
    // A message that joins a turn loses all but its request.
    const hasNews = Object.values(told).some((part) => part !== undefined);
    const isSameTurn = this.#turn > 0 && !hasNews && !this.#askedThisTurn.includes(request.seat);
    this.#askedThisTurn = [...(isSameTurn ? this.#askedThisTurn : []), request.seat];
    if (!isSameTurn) this.#turn += 1;
    if (this.#turn > LIMITS.turns) {
      throw await dialogue.failure(`went past the limit of ${LIMITS.turns} turns.`);
    }
    const isIdle = request.lines === 0 && (request.input === "" || this.#out.has(request.seat));
    return { ...told, ask: isIdle ? [] : [request], isSameTurn };
  }
}

/**
 * A referee that speaks the protocol of the CodinGame SDK. With `noTimeout` the jar is told that
 * every answer came at once, since a newer one judges the times itself.
 */
export async function hireJar(
  newLine: () => Promise<Line>,
  noTimeout = false,
): Promise<HiredReferee> {
  return new JarReferee(new Dialogue(await newLine(), newLine), noTimeout);
}
