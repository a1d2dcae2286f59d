import { listed } from "@/engine";
import { CommandError } from "../errors";
import type { Arena } from "../local/arena";
import type { LocalMatch } from "../local/match";
import type { Fixture } from "../local/schedule";
import { FirstFaults } from "../play/first-faults";
import { LostData } from "../play/lost-data";
import type { Logged, MatchLog } from "./log";
import { summaryOf } from "./summary";

/** A fixture that was booked has its number already. Others are numbered as they start. */
export type Slot = Fixture & { number?: number };

export interface Played extends Logged {
  fixture: Fixture;
  /** Missing if an earlier run played it. */
  match?: LocalMatch;
}

/**
 * The scheduler of `league`, `compare` and `tune`. A match is logged the moment that it ends, and
 * one that the log has is not played again. So a command resumes by planning the same matches anew.
 */
export class Series {
  readonly #faults = new FirstFaults();
  readonly #lostData = new LostData();
  started = 0;

  constructor(
    private readonly arena: Arena,
    private readonly log?: MatchLog,
    /** Called as a match is logged, which may be before its turn in `play`. */
    private readonly onEnded?: (played: Required<Played>) => void,
  ) {}

  /** Gives the matches in the order of the slots. */
  async *play(slots: Iterable<Slot>): AsyncGenerator<Played> {
    for await (const played of this.arena.inOrder(slots, (slot) => this.#settle(slot))) {
      if (played.match) {
        this.#faults.add(played.match, played.number);
        this.#lostData.add(played.match);
      }
      yield played;
    }
  }

  /** What went wrong for the bots, in the matches that were played now. */
  remarks(): string[] {
    return [...this.#faults.explained(), ...this.#lostData.warnings()];
  }

  async #settle(fixture: Slot): Promise<Played> {
    this.started += 1;
    const number = fixture.number ?? this.started;
    const earlier = this.log?.summaryOf(number, fixture);
    if (earlier) return { number, fixture, summary: earlier };
    const match = await this.arena.playOne(fixture).catch((error: unknown) => {
      if (!(error instanceof CommandError)) throw error;
      const bots = listed(fixture.bots.map(({ name }) => name));
      throw new CommandError(
        `${error.message}\nThat was the match of ${bots}, seed ${fixture.seed}.`,
      );
    });
    const played = { number, fixture, match, summary: summaryOf(match, fixture) };
    this.log?.write(number, fixture, played.summary);
    this.onEnded?.(played);
    return played;
  }
}
