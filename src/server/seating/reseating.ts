// Changes to the line-up of a match that has not been played.
import { and, eq, ne } from "drizzle-orm";
import { range } from "@/engine";
import type { GameStore, Store } from "../context";
import { type Ladder, type Match, matches, seats } from "../database/schema";
import { gameOf } from "../games/games";
import { countedSeatsOf, type Seated, seatMatch, seatsOf } from "../matches/records";
import { submissionById } from "../submissions/records";
import { filled, rivalsLineup } from "./lineups";

/** At a final's table, a filler takes an absent bot's seat, so that the others can still meet. */
export function standIn(store: Store, match: Match, absentSeat: number): boolean {
  const present = countedSeatsOf(store, match.id).filter(({ seat }) => seat !== absentSeat);
  const size = match.slot?.table?.size;
  if (!size || present.length === 0) return false;
  const bots = range(size).map((seat) => {
    const taken = present.find((each) => each.seat === seat);
    return taken && submissionById(store, taken.submissionId);
  });
  reseat(store, match, filled(store, match, bots));
  return true;
}

/** Waiting matches of a size that the ladder's game no longer has are played at its smallest. */
export function resizeWaitingMatches(store: GameStore, ladder: Ladder): void {
  const sizes = gameOf(store, ladder).seats;
  const isWaiting = and(eq(matches.ladderId, ladder.id), ne(matches.status, "played"));
  for (const match of store.db.select().from(matches).where(isWaiting).all()) {
    if (sizes.includes(seatsOf(store, match.id).length)) continue;
    const challenger = submissionById(store, match.challengerId);
    const other = countedSeatsOf(store, match.id).find(({ seat }) => seat !== match.challengerSeat);
    const rival = other && submissionById(store, other.submissionId);
    reseat(store, match, rivalsLineup(store, match, [challenger, rival], match.id));
  }
}

function reseat(store: Store, match: Match, lineup: Seated[]): void {
  store.db.delete(seats).where(eq(seats.matchId, match.id)).run();
  seatMatch(store, match, lineup);
}
