import path from "node:path";
import Sqlite from "better-sqlite3";

export const RANKING_MATCHES = 6;

const IS_RANKING_HOUSE_BOT =
  "stage = 'ranking' and player_id in (select id from players where house_game is not null)";

/**
 * Leaves only this game's ladder running, if any, with short rankings and few or no matches among
 * house bots. It works on the folder of a running server too, which notices at its next job.
 */
export function quicken(dataFolder, game, { houseMatches = 0 } = {}) {
  const sqlite = new Sqlite(path.join(dataFolder, "botladder.sqlite"), { timeout: 60_000 });
  const run = (statement, ...values) => sqlite.prepare(statement).run(...values);
  try {
    run(
      "update ladders set is_paused = (slug is not ?), ranking_matches = ?",
      game,
      RANKING_MATCHES,
    );
    const stage = houseMatches > 0 ? "ranking" : "ranked";
    const owed = `update submissions set stage = ?, ranking_owed = ? where ${IS_RANKING_HOUSE_BOT}`;
    run(owed, stage, houseMatches);
  } finally {
    sqlite.close();
  }
}
