import { drizzle } from "drizzle-orm/better-sqlite3";
import { storeSource } from "@/server/submissions/sources";

const INSERT = `insert into submissions
  (ladder_id, player_id, sender_id, version, source_hash, league, stage, created_at)
  select :ladderId, :playerId, :senderId, count(*) + 1, :hash, 'wood-2', 'replaced', 0
  from submissions where ladder_id = :ladderId and player_id = :playerId`;

const ENROL = "insert or ignore into members (ladder_id, player_id) values (:ladderId, :playerId)";

export const storeOf = (sqlite) => ({ db: drizzle({ client: sqlite, casing: "snake_case" }) });

export const ladderIdOf = ({ sqlite, slug }) =>
  sqlite.prepare("select id from ladders where slug = ?").pluck().get(slug);

/** Gives an entrant a version that never plays, for real code that the cranked workers can't run. */
export function storeBot(contest, entrant, files, { language = "python", senderId = null } = {}) {
  const named = Object.entries(typeof files === "string" ? { "bot.py": files } : files);
  const hash = storeSource(storeOf(contest.sqlite), {
    language,
    entry: named[0][0],
    files: named.map(([path, text]) => ({ path, content: Buffer.from(text) })),
  });
  const row = { ladderId: ladderIdOf(contest), playerId: entrant.id, senderId, hash };
  contest.sqlite.prepare(ENROL).run(row);
  return Number(contest.sqlite.prepare(INSERT).run(row).lastInsertRowid);
}

/** A team in a contest, whose members have their names in capitals for references. */
export function storeTeam(contest, name, people) {
  const team = contest.player(name);
  contest.sqlite.prepare("update players set is_team = 1 where id = ?").run(team.id);
  const enrol = contest.sqlite.prepare(
    "insert into members (ladder_id, player_id, team_id, reference) values (?, ?, ?, ?)",
  );
  enrol.run(ladderIdOf(contest), team.id, null, null);
  for (const { id, name } of people)
    enrol.run(ladderIdOf(contest), id, team.id, name.toUpperCase());
  return team;
}
