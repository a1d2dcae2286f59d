import { at, sum } from "@/engine";
import { type PublicPlayer, toPublicPlayer } from "../accounts/players";
import type { Store } from "../context";
import type { Contest, Plan, Player, Series } from "../database/schema";
import { entrantsOf } from "../series/series";
import { markingsOf } from "./contests";
import { isBarred, type Member, peopleOf } from "./members";
import { placingsOf } from "./placings";

export type MarkStatus =
  | "marked"
  | "marked-late"
  /** Some of their matches could not be played. */
  | "incomplete"
  | "no-working-bot"
  /** They were disabled or withdrawn when the marking began. */
  | "not-marked"
  | "withdrawn"
  | "disqualified";

export interface Mark {
  player: PublicPlayer;
  reference: string | null;
  /** The team whose mark it is. */
  team: PublicPlayer | null;
  status: MarkStatus;
  /** The bot that was marked. */
  submissionId: number | null;
  /** The percentage of the points taken at each gate. Empty for a player who was not marked. */
  percentages: (number | null)[];
  /** Their mean. It is 0 with no working bot, and null unless every gate was played. */
  mark: number | null;
  isBeingMarked: boolean;
  mayBeMarkedLate: boolean;
}

type Result = Pick<Mark, "status" | "submissionId" | "percentages" | "mark">;

const NOT_MARKED: Result = {
  status: "not-marked",
  submissionId: null,
  percentages: [],
  mark: null,
};

function toPercentage(share: number): number {
  return Math.round(share * 1000) / 10;
}

function scoresOf(shares: (number | null)[]): Pick<Mark, "percentages" | "mark"> {
  const known = shares.filter((share) => share !== null);
  const mean = sum(known) / Math.max(1, known.length);
  return {
    percentages: shares.map((share) => (share === null ? null : toPercentage(share))),
    mark: known.length < shares.length ? null : toPercentage(mean),
  };
}

/** Reads a player's result from what one marking has stored. */
function resultsOf(store: Store, marking: Series, plan: Plan<"marks">): (id: number) => Result {
  const pupils = entrantsOf(store, marking).slice(0, plan.pupilLeagues.length);
  const summary = marking.summary?.kind === "marks" ? marking.summary : undefined;
  return (playerId) => {
    if (plan.leftOutIds.includes(playerId)) return NOT_MARKED;
    const index = pupils.findIndex(({ player }) => player.id === playerId);
    const scores = scoresOf(summary?.shares[index] ?? plan.gates.map(() => 0));
    if (index < 0) return { ...scores, status: "no-working-bot", submissionId: null };
    const whole = plan.latePlayerId ? "marked-late" : "marked";
    const status = summary?.incomplete?.includes(index) ? "incomplete" : whole;
    return { ...scores, status, submissionId: at(pupils, index).submissionId };
  };
}

/** A row for each person but those out of competition. A late mark stands in for earlier ones. */
export function marksOf(store: Store, contest: Contest): Mark[] {
  const markings = markingsOf(store, contest.ladderId).flatMap((row) => {
    const { plan, status } = row;
    if (plan.kind !== "marks") return [];
    return { ...plan, isOver: status === "over", resultOf: resultsOf(store, row, plan) };
  });
  const toMark = ({ player, reference, status }: Member, entrant: Player): Mark => {
    const late = markings.filter(({ latePlayerId }) => latePlayerId === entrant.id);
    const first = at(markings, 0).resultOf(entrant.id);
    const later = late.filter(({ isOver }) => isOver).map(({ resultOf }) => resultOf(entrant.id));
    const result = later.findLast(({ mark }) => mark !== null) ?? first;
    const isBeingMarked = late.some(({ isOver }) => !isOver);
    const isLacking = result.status === "not-marked" || result.status === "incomplete";
    const canPlay = status === "competing" && player.state !== "deleted";
    return {
      player: toPublicPlayer(player),
      reference,
      team: entrant.isTeam ? toPublicPlayer(entrant) : null,
      ...result,
      status: isBarred(status) ? status : result.status,
      isBeingMarked,
      mayBeMarkedLate: isLacking && canPlay && !isBeingMarked,
    };
  };
  return placingsOf(store, contest).flatMap((entrant) =>
    peopleOf(store, entrant)
      .filter(({ status }) => status !== "out-of-competition")
      .map((person) => toMark(person, entrant.player)),
  );
}
