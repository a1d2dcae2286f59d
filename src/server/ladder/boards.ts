import type { League } from "@/engine";
import type { Store } from "../context";
import type { Edition, Ladder } from "../database/schema";
import { leaguesOf } from "../games/ladders";
import { type BoardRow, boardRows } from "../queries/leaderboard";

export type Contender = BoardRow & { league: League };

/** Every bot on a ladder's boards, from the top of its highest league to the foot of its lowest. */
export function contenders(store: Store, ladder: Ladder, edition: Edition): Contender[] {
  return leaguesOf(store, ladder.id)
    .reverse()
    .flatMap(({ ladderId, league }) =>
      boardRows(store, { ladderId, league, edition }).map((row) => ({ ...row, league })),
    );
}
