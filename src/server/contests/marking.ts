import { at, type League, RULES_LEAGUES, rulesLeagueOf } from "@/engine";
import { act } from "../accounts/action-log";
import type { User } from "../accounts/players";
import type { Context } from "../context";
import type { Contest, MarkedGate, Plan, Submission } from "../database/schema";
import { leaguesOf } from "../games/leagues";
import { hasCopiedBoss } from "../ladder/house-bots";
import { Refusal } from "../refusal";
import { submissionById } from "../submissions/records";
import { contestBySlug, correction, markingsOf } from "./contests";
import { type Mark, marksOf } from "./marks";
import { type Member, requireMember } from "./members";
import { currentPlacings, type Placing } from "./placings";
import { type Field, queueVerdict, requestOnce } from "./verdicts";

function emptyPlan(matchesEach: number): Plan<"marks"> {
  return { kind: "marks", matchesEach, pupilLeagues: [], gates: [], leftOutIds: [] };
}

export function startMarks(
  context: Context,
  organiser: User,
  slug: string,
  matchesEach: number,
): void {
  requestOnce(context, organiser, contestBySlug(context, slug), emptyPlan(matchesEach));
}

/** Marks a player whom the marking left out or could not finish, on the seeds that the rest had. */
export function markLate(context: Context, organiser: User, slug: string, playerId: number): void {
  const contest = contestBySlug(context, slug);
  const member = requireMember(context, contest, playerId);
  const [marking] = markingsOf(context, contest.ladderId);
  if (marking?.plan.kind !== "marks" || marking.status !== "over") {
    throw new Refusal("conflict", "The marking of the class has not finished.");
  }
  const mark = marksOf(context, contest).find((row) => row.player.id === playerId);
  if (!mark?.mayBeMarkedLate) throw new Refusal("conflict", whyNotLate(member, mark));
  if (member.player.state === "disabled")
    throw new Refusal("conflict", "Enable their account first.");
  const plan = { ...emptyPlan(marking.plan.matchesEach), latePlayerId: playerId };
  const entry = correction(contest, `started a late marking in “${contest.name}” of`, playerId);
  act(context, organiser, entry, () => queueVerdict(context, organiser, contest, plan));
}

function whyNotLate({ player, status }: Member, mark?: Mark): string {
  if (player.state === "deleted") return "They have deleted their account, and their bot with it.";
  if (status !== "competing") return "Their entry is not competing. Change that first.";
  return mark?.isBeingMarked ? "They are being marked already." : "This player has a mark already.";
}

/** The pupils' last working bots, and then the bosses. */
export function markingField(context: Context, { ladderId }: Contest, plan: Plan<"marks">): Field {
  const { latePlayerId } = plan;
  const due = currentPlacings(context, ladderId, "live").filter(
    ({ player }) => player.id === (latePlayerId ?? player.id),
  );
  const isPresent = ({ status, player }: Placing): boolean =>
    status === "competing" && player.state === "active";
  const entrants = due.filter(isPresent).flatMap(({ submissionId }) => submissionId ?? []);
  const pupilLeagues = entrants.map((id) => markedLeague(submissionById(context, id)));
  const leftOutIds = due.filter((pupil) => !isPresent(pupil)).map(({ player }) => player.id);
  const gates = leaguesOf(context, ladderId)
    .slice(0, -1)
    // A copied boss is a classmate's bot, on which no mark should depend.
    .filter((league) => !hasCopiedBoss(context, league))
    .map(
      ({ league, bossId }): MarkedGate => ({ league, boss: bossId && entrants.push(bossId) - 1 }),
    );
  const field = { entrants, plan: { ...plan, pupilLeagues, gates, leftOutIds } };
  return latePlayerId ? { ...field, seed: at(markingsOf(context, ladderId), 0).seed } : field;
}

/** A bot that rests after a change of rules is still marked, under the rules that it knew. */
function markedLeague({ league, stage }: Submission): League {
  const own = RULES_LEAGUES.indexOf(rulesLeagueOf(league));
  return RULES_LEAGUES[stage === "resting" ? own - 1 : own] ?? "wood-2";
}
