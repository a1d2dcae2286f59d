import { at, range } from "@/engine";
import { type Field, planTables, tablesPerPlan } from "@/ranking";
import type { Database } from "../lab/file";
import type { Booking, Logged, MatchLog } from "../lab/log";
import type { Played, Slot } from "../lab/series";
import type { LocalBot } from "../local/bots";
import { type Fixture, rotated, seedOfPart } from "../local/schedule";
import type { Setup } from "../local/setup";
import { replayWithPlayers } from "../play/replay-files";
import { Replays } from "./replays";
import { Roster } from "./roster";
import { type Meeting, meetingMaker, Tally } from "./tally";

/** One seed from every seat. Too few bots take the seats in turn, and in a solo game each plays alone. */
function fixturesOf(lineUp: readonly LocalBot[], seats: number, seed: string): Fixture[] {
  if (seats === 1) return lineUp.map((bot) => ({ seed, bots: [bot], seats: [0] }));
  const bots = range(seats).map((seat) => at(lineUp, seat % lineUp.length));
  const shifts = seats % lineUp.length === 0 ? lineUp.length : seats;
  return range(shifts).map((shift) => ({ seed, bots, seats: rotated(seats, shift) }));
}

/** A league file's bots and results, and what they should play next. */
export class League {
  readonly roster: Roster;
  readonly replays: Replays;
  readonly tally = new Tally();
  /** How many more matches to start. */
  wanted = 0;
  /** In the round at hand. */
  played = 0;
  readonly #meetingOf: (match: Logged) => Meeting | undefined;

  constructor(
    private readonly db: Database,
    readonly log: MatchLog,
    readonly setup: Setup,
    private readonly seats: number,
  ) {
    this.roster = new Roster(db);
    this.replays = new Replays(db);
    this.#meetingOf = meetingMaker(this.roster);
    for (const match of log.played()) this.#count(match);
  }

  fieldOf({ evidence: records }: Tally): Field {
    const { members, active } = this.roster;
    return { count: members.length, records, active: active.map(({ index }) => index) };
  }

  record({ match, ...logged }: Required<Played>): void {
    this.played += 1;
    this.#count(logged);
    this.replays.save(logged.number, replayWithPlayers(match));
  }

  /** Tables that an earlier run began come first, so that no seed favours a seat. */
  *slots(): Generator<Slot> {
    this.log.cancelUnbegun();
    let booked = this.log.waiting().flatMap((booking) => this.#slotOf(booking) ?? []);
    let plannedFor = this.roster.active.length;
    while (this.wanted > 0) {
      if (booked.length === 0) booked = this.#book();
      const slot = booked.shift();
      if (!slot) return;
      this.wanted -= 1;
      yield slot;
      // A version that has just been saved need not wait for the tables planned without it.
      if (plannedFor === this.roster.active.length || booked[0]?.seed === slot.seed) continue;
      this.log.cancelWaiting(slot.number);
      [booked, plannedFor] = [[], this.roster.active.length];
    }
  }

  #count(match: Logged): void {
    const meeting = this.#meetingOf(match);
    if (meeting) this.tally.add(meeting);
  }

  #slotOf({ bots, ...booking }: Booking): Slot | undefined {
    const members = bots.map((key) => this.roster.withKey(key));
    if (members.some(({ isRetired }) => isRetired)) return undefined;
    return { ...booking, bots: members.map((member) => this.roster.botOf(member)) };
  }

  /** The line-ups of the tables that have a match to come. */
  #booked(): number[][] {
    const bySeed = new Map<string, number[]>();
    for (const { seed, bots } of this.log.waiting()) {
      const indexes = bots.map((key) => this.roster.withKey(key).index);
      bySeed.set(seed, [...new Set([...(bySeed.get(seed) ?? []), ...indexes])]);
    }
    return [...bySeed.values()];
  }

  /** Plans a few tables, and books them in the file before any of their matches starts. */
  #book(): Slot[] {
    const { log, roster, seats } = this;
    const field = this.fieldOf(this.tally);
    const tables = Math.min(tablesPerPlan(field), Math.ceil(this.wanted / 2));
    const lineUps = planTables(field, {
      seats: Math.max(2, seats),
      tables,
      booked: this.#booked(),
    });
    const { members } = roster;
    let number = log.lastNumber;
    const slots = lineUps.flatMap((lineUp) => {
      const bots = lineUp.map((index) => roster.botOf(at(members, index)));
      const fixtures = fixturesOf(bots, seats, seedOfPart(this.setup.seed, number));
      return fixtures.map((fixture) => ({ ...fixture, number: ++number }));
    });
    this.db.transaction(() => {
      for (const slot of slots) log.write(slot.number, slot);
    })();
    return slots;
  }
}
