import { compareLeagues, type League } from "@/engine";
import { withoutEntrants } from "@/ranking";
import { type PublicPlayer, toPublicPlayer } from "../accounts/players";
import type { Store } from "../context";
import { existing } from "../database/database";
import type { FinalPlace, Ladder, Series } from "../database/schema";
import { entrantsOf } from "../series/series";
import { teammatesIn } from "./members";
import type { Placing } from "./placings";

export interface ContestPlace {
  rank: number;
  player: PublicPlayer;
  /** Who competes in it, if it is a team. */
  members: PublicPlayer[];
  submissionId: number;
  league: League;
  /** On the league's board. Null for a bot that rests. */
  rating: number | null;
  /** Null for a bot that is not in the final. */
  final: Omit<FinalPlace, "entrant" | "rank"> | null;
}

type Unranked = Omit<ContestPlace, "rank" | "members">;

function toUnranked({ player, submissionId, league, rating }: Placing): Unranked[] {
  if (submissionId === null || league === null) return [];
  return [{ player: toPublicPlayer(player), submissionId, league, rating, final: null }];
}

/** As the boards order bots, with those that rest at the foot of their league. */
function byLeagueAndRating(a: Unranked, b: Unranked): number {
  const ratingOf = ({ rating }: Unranked): number => rating ?? -Number.MAX_VALUE;
  return (
    compareLeagues(b.league, a.league) ||
    ratingOf(b) - ratingOf(a) ||
    b.submissionId - a.submissionId
  );
}

/** The final's order on top, and below it everyone else by league and board. */
export function rankPlacings(
  store: Store,
  { puzzleSeed }: Ladder,
  all: Placing[],
  final?: Series,
): ContestPlace[] {
  const competing = all.filter(({ status }) => status === "competing");
  const finalists = final ? finalPlaces(store, final, competing.flatMap(toUnranked)) : [];
  const finalistIds = new Set(finalists.map(({ player }) => player.id));
  const others = competing
    .filter(({ player, absence }) => !absence && !finalistIds.has(player.id))
    .flatMap(toUnranked)
    .sort(byLeagueAndRating);
  // A puzzle's bots have played the same seeds, so equal scores are a true tie.
  const firstOfEquals = (place: Unranked): number =>
    others.findIndex(({ rating }) => rating === place.rating);
  return [...finalists, ...others].map((place, index) => ({
    rank: 1 + (puzzleSeed ? firstOfEquals(place) : index),
    ...place,
    members: teammatesIn(store, place.player.id)
      .filter(({ status }) => status === "competing")
      .map(({ player }) => toPublicPlayer(player)),
  }));
}

function finalPlaces(store: Store, final: Series, competing: Unranked[]): Unranked[] {
  if (final.summary?.kind !== "final") return [];
  const byPlayer = new Map(competing.map((bot) => [bot.player.id, bot]));
  const bots = entrantsOf(store, final).map(({ player, submissionId }) => {
    const bot = byPlayer.get(player.id);
    return bot && { ...bot, submissionId };
  });
  return withoutEntrants(final.summary.standings, (entrant) => !bots[entrant]).map(
    ({ entrant, rank: _rank, ...place }) => ({ ...existing(bots[entrant]), final: place }),
  );
}
