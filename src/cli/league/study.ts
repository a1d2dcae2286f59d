import { at } from "@/engine";
import type { NamedMatch } from "../lab/csv";
import { type Facts, factsOf } from "../lab/facts";
import type { DataFlags } from "../lab/flags";
import { Inquiry } from "../lab/inquiry";
import type { Logged } from "../lab/log";
import type { League } from "./league";
import type { Member } from "./roster";
import { type Meeting, meetingMaker, type Side, scoreIn, Tally } from "./tally";

/** A meeting, with the subject's side if it has one there. */
interface Sighting {
  meeting: Meeting;
  own: Side | undefined;
  facts: Facts;
}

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
    for (const { meeting, own, facts } of this.meetings()) {
      tally.add(meeting);
      if (own) this.inquiry.add(facts, scoreIn(meeting, own));
    }
    return tally;
  }

  /** Those that pass `--where`. */
  *meetings(order?: "desc"): Generator<Sighting> {
    const meetingOf = meetingMaker(this.league.roster);
    for (const match of this.league.log.played(order)) {
      const meeting = meetingOf(match);
      const sighting = meeting && this.#sightingOf(meeting);
      if (sighting && this.inquiry.admits(sighting.facts)) yield sighting;
    }
  }

  /** Without `--where`, a solo game that has no twin yet is among them too. */
  *matches(): Generator<NamedMatch> {
    const admitted = this.flags.where ? this.#matchesOfMeetings() : this.league.log.played();
    for (const match of admitted) yield { ...match, names: this.namesIn(match) };
  }

  namesIn({ summary }: Logged): string[] {
    return summary.bots.map(({ key }) => this.league.roster.withKey(key).name);
  }

  *#matchesOfMeetings(): Generator<Logged> {
    for (const { meeting } of this.meetings()) yield* new Set(meeting.map(({ match }) => match));
  }

  /** A bot's own facts are the subject's, so a meeting without it has only those of the match. */
  #sightingOf(meeting: Meeting): Sighting {
    const own = meeting.find(({ member }) => member === this.subject);
    const { match } = own ?? at(meeting, 0);
    return { meeting, own, facts: factsOf(match.summary, this.namesIn(match), own?.index) };
  }
}
