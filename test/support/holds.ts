// A test that looks at work in progress holds it there, since a fast machine would finish it first.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import { RANKING_MATCHES } from "./quicken";

const ENDLESS = 1_000_000;
const SQLITE = createRequire(import.meta.url).resolve("better-sqlite3");

const RUN_SQL = `
  const [file, statements] = process.argv.slice(1);
  new (require(${JSON.stringify(SQLITE)}))(file, { timeout: 60_000 }).exec(statements).close();`;

/** In a process of its own, so that a wrapper can put it where the server's folder is mounted. */
function runSql(dataFolder, statements, wrapper = []) {
  const file = path.join(dataFolder, "botladder.sqlite");
  const [program, ...rest] = [...wrapper, process.execPath, "-e", RUN_SQL, file, statements];
  execFileSync(program, rest);
}

/** A bot that starts its ranking matches from now on does not get to their end. */
export function holdRankings(dataFolder) {
  runSql(dataFolder, `update ladders set ranking_matches = ${ENDLESS}`);
}

export function releaseRankings(dataFolder, wrapper) {
  const statements = `
    update ladders set ranking_matches = ${RANKING_MATCHES};
    update submissions set ranking_owed = min(ranking_owed, ${RANKING_MATCHES})`;
  runSql(dataFolder, statements, wrapper);
}

/** The transaction that stores a final's first result also pauses its ladder. */
export function holdFinal(dataFolder) {
  const trigger = `
    create trigger hold_final after update of status on matches
    when new.kind = 'final' and new.status = 'played'
      and (select count(*) from matches where kind = 'final' and status = 'played') = 1
    begin update ladders set is_paused = 1 where id = new.ladder_id; end`;
  runSql(dataFolder, trigger);
}
