import { and, eq } from "drizzle-orm";
import { at, type League, range, secureSeed } from "@/engine";
import { tableRounds } from "@/ranking";
import { type PublicPlayer, publicPlayerById } from "../accounts/players";
import type { Context, GameStore, Store } from "../context";
import { existing, inTransaction } from "../database/database";
import { lookup } from "../database/prepared";
import { matches, type Series, type SeriesPlan, type Slot, series } from "../database/schema";
import { IS_UNPLAYED, queueMatch, type Seated } from "../matches/records";
import { hiddenSeed } from "../matches/seeds";
import { filled, rivalsLineup, soloLineup, type Venue } from "../seating/lineups";
import { submissionById } from "../submissions/records";
import { entrantsIn } from "./log";
import { type SeriesStep, stepSeries } from "./step";

interface NewSeries {
  ladderId: number;
  ownerId: number;
  league: League;
  plan: SeriesPlan;
  /** Left out for a series that waits for its ladder to settle. */
  entrants?: number[];
}

export function insertSeries({ db, events }: Context, { entrants, ...rest }: NewSeries): number {
  const status = entrants ? "running" : "waiting";
  const { id } = db
    .insert(series)
    .values({ ...rest, kind: rest.plan.kind, entrants: entrants ?? [], seed: secureSeed(), status })
    .returning()
    .get();
  if (entrants) events.emit("series", id);
  return id;
}

const selectOfKind = lookup(series, "ladderId", "kind");

export function findSeries({ db }: Store, id: number): Series | undefined {
  return db.select().from(series).where(eq(series.id, id)).get();
}

/** The newest first. */
export function seriesOn(store: Store, ladderId: number, kind: Series["kind"]): Series[] {
  return selectOfKind(store)
    .all({ ladderId, kind })
    .sort((a, b) => b.id - a.id);
}

export function runningSeriesOn({ db }: Store, ladderId: number): Series[] {
  const isWanted = and(eq(series.ladderId, ladderId), eq(series.status, "running"));
  return db.select().from(series).where(isWanted).all();
}

export function updateSeries({ db, events }: Context, id: number, change: Partial<Series>): void {
  db.update(series).set(change).where(eq(series.id, id)).run();
  events.emit("changed", `series ${id}`);
}

/** From here on its summary is a record, and nothing works it out again. */
export function endSeries(context: Context, id: number): void {
  updateSeries(context, id, { status: "over", endedAt: new Date() });
  context.db
    .update(matches)
    .set({ status: "cancelled" })
    .where(and(eq(matches.seriesId, id), IS_UNPLAYED))
    .run();
}

/** Ends a series where it stands, unless it is over already. */
export function stopSeries(context: Context, { id, status }: Series): void {
  if (status === "over") return;
  inTransaction(context.db, () => {
    // The stored summary may be a moment behind the log.
    updateSeries(context, id, { summary: stepSeries(context, id).summary });
    endSeries(context, id);
  });
}

/** Stores what the analyst made of a series, and queues its next round if one is due. */
export function applyStep(context: Context, id: number, { summary, next }: SeriesStep): void {
  inTransaction(context.db, () => {
    const row = existing(findSeries(context, id));
    if (row.status !== "running") return;
    updateSeries(context, id, { summary });
    if (next?.length === 0) endSeries(context, id);
    for (const slot of next ?? []) queueSlot(context, row, slot);
  });
  context.events.emit("work");
}

function queueSlot(store: GameStore, row: Series, slot: Slot): void {
  const { round, pairing, game, table } = slot;
  const league = slot.league ?? row.league;
  const challenger = submissionById(store, at(row.entrants, slot.first));
  queueMatch(store, {
    kind: row.kind,
    challenger,
    lineup: lineupOf(store, row, slot, { ladderId: row.ladderId, league }),
    league,
    seed: hiddenSeed(row.seed, round, pairing, Math.floor(game / (table?.size ?? 2))),
    seriesId: row.id,
    slot,
  });
}

function lineupOf(store: GameStore, row: Series, slot: Slot, venue: Venue): Seated[] {
  const { game, table } = slot;
  const bots = entrantsIn(slot).map((index) => submissionById(store, at(row.entrants, index)));
  if (bots.length === 1) return soloLineup(at(bots, 0));
  if (!table) return rivalsLineup(store, venue, [at(bots, 0), at(bots, 1)], game);
  const { size } = table;
  return filled(
    store,
    venue,
    range(size).map((seat) => bots[(seat + size - game) % size]),
  );
}

export interface Entrant {
  player: PublicPlayer;
  submissionId: number;
  version: number;
}

export function entrantOf(store: Store, submissionId: number): Entrant {
  const { playerId, version } = submissionById(store, submissionId);
  return { player: publicPlayerById(store, playerId), submissionId, version };
}

export function entrantsOf(store: Store, { entrants }: Series): Entrant[] {
  return entrants.map((id) => entrantOf(store, id));
}

/** How many matches a final or a marking will have in all. Other series can't tell, and give 0. */
export function plannedMatches({ plan, entrants }: Series): number {
  if (plan.kind === "final" && plan.tableSizes) {
    const { matchesEach, tableSizes } = plan;
    return tableRounds({ entrants: entrants.length, matchesEach, tableSizes }).flat().length;
  }
  if (plan.kind === "final") return Math.floor((entrants.length * plan.matchesEach) / 2);
  return plan.kind === "marks"
    ? plan.pupilLeagues.length * plan.gates.length * plan.matchesEach
    : 0;
}
