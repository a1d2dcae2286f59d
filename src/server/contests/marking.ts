import { at, isAbove, type League, listedLeagues, lowestLeague, type Manifest } from "@/engine";
import { act } from "../accounts/action-log";
import { playerById, type User } from "../accounts/players";
import type { Context } from "../context";
import type { Contest, MarkedGate, Plan, Submission } from "../database/schema";
import { gameOf } from "../games/games";
import { ladderById } from "../games/ladders";
import { type LadderLeague, leaguesOf } from "../games/leagues";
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
  const contest = contestBySlug(context, slug);
  if (gatesToMark(context, contest.ladderId).length === 0) {
    throw new Refusal(
      "invalid",
      "Marks are taken against the game's bosses, and this contest has none. Export its standings instead.",
    );
  }
  requestOnce(context, organiser, contest, emptyPlan(matchesEach));
}

/** Marks a player whom the marking left out or could not finish, on the seeds that the rest had. Their team is marked with them. */
export function markLate(context: Context, organiser: User, slug: string, playerId: number): void {
  const contest = contestBySlug(context, slug);
  const member = requireMember(context, contest, playerId);
  const [marking] = markingsOf(context, contest.ladderId);
  if (marking?.plan.kind !== "marks" || marking.status !== "over") {
    throw new Refusal("conflict", "The marking of the class has not finished.");
  }
  const mark = marksOf(context, contest).find((row) => row.player.id === playerId);
  if (!mark?.mayBeMarkedLate) throw new Refusal("conflict", whyNotLate(member, mark));
  const entrantId = member.teamId ?? playerId;
  if (playerById(context, entrantId).state === "disabled")
    throw new Refusal("conflict", "Enable their account first.");
  const plan = { ...emptyPlan(marking.plan.matchesEach), latePlayerId: entrantId };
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
  const game = gameOf(context, ladderById(context, ladderId));
  const pupilLeagues = entrants.map((id) => markedLeague(game, submissionById(context, id)));
  const leftOutIds = due.filter((pupil) => !isPresent(pupil)).map(({ player }) => player.id);
  const gates = gatesToMark(context, ladderId).map(
    ({ league, bossId }): MarkedGate => ({ league, boss: bossId && entrants.push(bossId) - 1 }),
  );
  const field = { entrants, plan: { ...plan, pupilLeagues, gates, leftOutIds } };
  return latePlayerId ? { ...field, seed: at(markingsOf(context, ladderId), 0).seed } : field;
}

/** A copied boss is a classmate's bot, on which no mark should depend. */
function gatesToMark(context: Context, ladderId: number): LadderLeague[] {
  return leaguesOf(context, ladderId)
    .slice(0, -1)
    .filter((league) => !hasCopiedBoss(context, league));
}

/** A bot that rests after a change of rules is still marked, under the rules that it knew. */
function markedLeague(game: Manifest, { league, stage }: Submission): League {
  const known = listedLeagues(game).filter(
    (other) => !isAbove(other, league) && (!isAbove(other, "bronze") || game.leagues[other]?.news),
  );
  return known.at(stage === "resting" ? -2 : -1) ?? lowestLeague(game);
}
