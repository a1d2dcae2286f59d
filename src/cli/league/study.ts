import { at } from "@/engine";
import type { NamedMatch } from "../lab/csv";
import { type Facts, factsOf } from "../lab/facts";
import type { DataFlags } from "../lab/flags";
import { Inquiry } from "../lab/inquiry";
import type { Logged } from "../lab/log";
import type { League } from "./league";
import type { Member } from "./roster";
import { type Meeting, meetingMaker, type Side, scoreIn, Tally } from "./tally";

/** A look into a league's matches, from the side of one bot. */
export class Study {
  readonly inquiry: Inquiry;

  constructor(
    private readonly league: League,
    readonly subject: Member | undefined,
    private readonly flags: DataFlags,
  ) {
    this.inquiry = new Inquiry(flags);
  }

  /** Totals the matches that pass `--where`. On the way it adds the subject's to `inquiry`. */
  tally(): Tally {
    if (!this.flags.where && !this.flags.split) return this.league.tally;
    const tally = new Tally();
    for (const meeting of this.meetings()) {
      tally.add(meeting);
      const own = this.sideOf(meeting);
      if (own) this.inquiry.add(this.#factsOf(meeting), scoreIn(meeting, own));
    }
    return tally;
  }

  /** Those that pass `--where`. */
  *meetings(order?: "desc"): Generator<Meeting> {
    const meetingOf = meetingMaker(this.league.roster);
    for (const match of this.league.log.played(order)) {
      const meeting = meetingOf(match);
      if (meeting && this.inquiry.admits(this.#factsOf(meeting))) yield meeting;
    }
  }

  /** Without `--where`, a solo game that has no twin yet is among them too. */
  *matches(): Generator<NamedMatch> {
    const admitted = this.flags.where ? this.#matchesOfMeetings() : this.league.log.played();
    for (const match of admitted) yield { ...match, names: this.namesIn(match) };
  }

  sideOf(meeting: Meeting): Side | undefined {
    return meeting.find(({ member }) => member === this.subject);
  }

  namesIn({ summary }: Logged): string[] {
    return summary.bots.map(({ key }) => this.league.roster.withKey(key).name);
  }

  *#matchesOfMeetings(): Generator<Logged> {
    for (const meeting of this.meetings()) yield* new Set(meeting.map(({ match }) => match));
  }

  /** A bot's own facts are the subject's, so a meeting without it has only those of the match. */
  #factsOf(meeting: Meeting): Facts {
    const own = this.sideOf(meeting);
    const { match } = own ?? at(meeting, 0);
    return factsOf(match.summary, this.namesIn(match), own?.index);
  }
}
