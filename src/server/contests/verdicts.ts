// The two things that a contest does after its deadline: a final, and marks against the bosses.
import { and, eq, inArray, isNull } from "drizzle-orm";
import { RULES_LEAGUES, rulesLeagueOf, secureSeed } from "@/engine";
import { act, titleOf } from "../accounts/action-log";
import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import { inTransaction } from "../database/database";
import {
  entries,
  type Ladder,
  players,
  type Series,
  series,
  submissions,
} from "../database/schema";
import type { MarkedGate, SeriesPlan } from "../database/schema/plans";
import { gateOf, ladderById } from "../games/ladders";
import { type Contender, contenders } from "../ladder/boards";
import { Refusal } from "../refusal";
import { insertSeries, seriesOn, updateSeries } from "../series/series";
import { BUSY_STAGES } from "../submissions/records";
import { contestBySlug, phaseOf } from "./members";

type Plan<Kind> = Extract<SeriesPlan, { kind: Kind }>;

export function startFinal(
  context: Context,
  organiser: User,
  slug: string,
  settings: Omit<Plan<"final">, "kind">,
): void {
  request(context, organiser, contestBySlug(context, slug), { kind: "final", ...settings });
}

export function startMarks(
  context: Context,
  organiser: User,
  slug: string,
  matchesEach: number,
): void {
  request(context, organiser, contestBySlug(context, slug), {
    kind: "marks",
    matchesEach,
    pupilLeagues: [],
    gates: [],
  });
}

/** Each happens once, so that nobody can draw seeds again until they like the result. */
function request(
  context: Context,
  organiser: User,
  ladder: Ladder,
  plan: Plan<"final" | "marks">,
): void {
  const what = plan.kind === "final" ? "the final" : "the marking";
  if (phaseOf(ladder) !== "over")
    throw new Refusal("conflict", `Start ${what} after the deadline.`);
  if (seriesOn(context, ladder.id, plan.kind).length > 0) {
    throw new Refusal("conflict", `You have started ${what} already.`);
  }
  act(context, organiser, { text: `started ${what} of ${titleOf(ladder)}` }, () =>
    insertSeries(context, { ladderId: ladder.id, ownerId: organiser.id, league: "bronze", plan }),
  );
}

/** A bot that was accepted before the deadline counts, so these wait until the last one is ranked. */
export function startWaitingSeries(context: Context): void {
  for (const row of context.db.select().from(series).where(eq(series.status, "waiting")).all()) {
    if (!hasSettled(context, row.ladderId)) continue;
    inTransaction(context.db, () => {
      const field = chooseField(context, ladderById(context, row.ladderId), row.plan);
      const status = field.entrants.length > 0 ? "running" : "over";
      updateSeries(context, row.id, { ...field, status, seed: secureSeed() });
      if (status === "running") context.events.emit("series", row.id);
    });
  }
}

function hasSettled({ db }: Store, ladderId: number): boolean {
  const isBusy = and(eq(submissions.ladderId, ladderId), inArray(submissions.stage, BUSY_STAGES));
  return !db.select().from(submissions).where(isBusy).get();
}

type Field = Pick<Series, "entrants"> & Partial<Pick<Series, "plan" | "league">>;

function chooseField(context: Context, ladder: Ladder, plan: SeriesPlan): Field {
  if (plan.kind === "marks") return pupilsAndBosses(context, ladder, plan);
  if (plan.kind !== "final") throw new Error(`A ${plan.kind} never waits for its entrants`);
  const ranked = contenders(context, ladder, "live").filter(({ isHouse }) => !isHouse);
  const field = finalists(ranked, Math.max(plan.fewestFinalists, plan.prizePlaces));
  return { entrants: field.map(({ submissionId }) => submissionId), league: field[0]?.league };
}

/** Whole leagues from the top, until there are enough. */
function finalists(ranked: Contender[], fewest: number): Contender[] {
  const lowest = ranked.slice(0, fewest).at(-1)?.league;
  return ranked.slice(0, ranked.findLastIndex(({ league }) => league === lowest) + 1);
}

/** A bot that rests after a change of rules is still marked, under the rules that it knew. */
function pupilsAndBosses(context: Context, ladder: Ladder, plan: Plan<"marks">): Field {
  const pupils = context.db
    .select({ id: submissions.id, league: submissions.league, stage: submissions.stage })
    .from(entries)
    .innerJoin(submissions, eq(submissions.id, entries.activeId))
    .innerJoin(players, eq(players.id, entries.playerId))
    .where(
      and(eq(entries.ladderId, ladder.id), isNull(players.houseGame), eq(players.state, "active")),
    )
    .all();
  const entrants = pupils.map(({ id }) => id);
  const gates = RULES_LEAGUES.map((league): MarkedGate => {
    const gate = gateOf(context, ladder, league);
    return { league, boss: gate?.kind === "duel" ? entrants.push(gate.bossId) - 1 : null };
  });
  const pupilLeagues = pupils.map(({ league, stage }) => {
    const own = RULES_LEAGUES.indexOf(rulesLeagueOf(league));
    return RULES_LEAGUES[stage === "resting" ? own - 1 : own] ?? "wood-2";
  });
  return { entrants, plan: { ...plan, pupilLeagues, gates } };
}
