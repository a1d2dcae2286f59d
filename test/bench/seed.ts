import pino from "pino";
import { range } from "@/engine";
import { GAMES } from "@/games";
import { createLocalQueue } from "@/queue/local-queue";
import { insertPerson } from "@/server/accounts/players";
import { createToken } from "@/server/accounts/tokens";
import { openCore } from "@/server/core";
import { openAsOwner } from "@/server/data-folder";
import { storeSource } from "@/server/submissions/sources";
import { folderWith } from "../support/folder-with";
import { GAME, IDLE_SOURCE } from "./figures";

/** All the bots are in one league, which is the hardest case. The top one has no boss to duel. */
export const LEAGUE = "legend";

/** Players and their bots share their ids, which start after those of the house bots. */
export const FIRST_ID = 1000;

function outcome(scores, ranks) {
  return JSON.stringify({ scores, ranks, faults: [null, null], reason: "Time is up." });
}

export function openBareCore(dataFolder, queue) {
  return openCore({
    dataFolder,
    games: GAMES,
    host: { sandbox: { available: true }, languages: [] },
    protection: "sandboxed",
    log: pino({ level: "silent" }),
    createQueue: () => queue,
  });
}

/**
 * A data folder whose ladder has a history, without replays. `waiting` of its players are owed
 * ranking matches. House bots stand aside, so that every match is between two trivial bots.
 */
export async function seededFolder({ players, matches = 0, waiting = 0, owed = 60 }) {
  const dataFolder = folderWith();
  await openBareCore(dataFolder, createLocalQueue({ workers: 0 })).close();
  const folder = openAsOwner(dataFolder);
  const sqlite = folder.db.$client;
  const values = {
    players,
    matches,
    waiting,
    owed,
    first: FIRST_ID,
    league: LEAGUE,
    hash: storeSource(folder, IDLE_SOURCE),
    ladder: sqlite.prepare("select id from ladders where slug = ?").pluck().get(GAME),
    now: Date.now(),
    win: outcome([1, 0], [1, 2]),
    loss: outcome([0, 1], [2, 1]),
  };
  // JavaScript's numbers would be bound as reals, and divide as such.
  const bound = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? BigInt(value) : value,
  ]);
  sqlite.pragma("cache_size = -500000");
  sqlite.transaction(() => {
    for (const statement of STATEMENTS) sqlite.prepare(statement).run(Object.fromEntries(bound));
  })();
  folder.close();
  return dataFolder;
}

/** Adds people who have not submitted yet, and gives their API tokens. The first is an organiser. */
export function addPeople(dataFolder, count) {
  const folder = openAsOwner(dataFolder);
  const tokens = range(count).map((index) => {
    const { id } = insertPerson(folder, { name: `Student ${index}`, isOrganiser: index === 0 });
    return createToken(folder, id, "bench").token;
  });
  folder.close();
  return tokens;
}

const countTo = (end) => `with recursive counted(n) as (
  select 0 where ${end} > 0 union all select n + 1 from counted where n + 1 < ${end}
)`;

const rivalIn = (match) =>
  `(:first + (${match} + ${match} / :players % (:players - 1)) % :players)`;
const strengthOf = (bot) => `(${bot} * 7919 % 1000 / 250.0)`;
const CHALLENGER = "(:first + n % :players)";
const WIN_CHANCE = `1 / (1 + exp(${strengthOf(rivalIn("(n + 1)"))} - ${strengthOf(CHALLENGER)}))`;
const LUCK = "n * 2654435761 % 4294967296 / 4294967296.0";

const STATEMENTS = [
  "update submissions set stage = 'ranked', ranking_owed = 0",
  "update standings set is_current = 0",
  `${countTo(":players")} insert into players (id, name, name_key, created_at)
    select :first + n, 'Player ' || n, 'player ' || n, :now from counted`,
  `insert into submissions
    (id, ladder_id, player_id, version, source_hash, league, stage, is_built, ranking_owed, created_at)
    select id, :ladder, id, 1, :hash, :league, iif(id < :first + :waiting, 'ranking', 'ranked'), 1,
      iif(id < :first + :waiting, :owed, 0), :now
    from players where id >= :first`,
  `insert into entries (player_id, ladder_id, league, active_id)
    select id, :ladder, :league, id from players where id >= :first`,
  `insert into standings (submission_id, league, ladder_id, is_current, mu, sigma, rating, wins, losses)
    select id, :league, :ladder, 1, 20 + 10.0 * (id - :first) / :players, 1,
      17 + 10.0 * (id - :first) / :players, :matches / :players, :matches / :players
    from players where id >= :first`,
  `${countTo(":matches")} insert into matches
    (id, ladder_id, league, kind, challenger_id, challenger_seat, seed, status, outcome, turns, sequence, played_at)
    select n + 1, :ladder, :league, 'ranking', ${CHALLENGER}, 0, n, 'played',
      iif(${LUCK} < ${WIN_CHANCE}, :win, :loss), 200, n + 1, :now - :matches + n
    from counted`,
  `insert into seats (match_id, seat, submission_id, player_id, result, rank, rating)
    select id, 0, challenger_id, challenger_id, iif(outcome = :win, 'win', 'loss'),
      iif(outcome = :win, 1, 2), 20 + id % 7
    from matches`,
  `insert into seats (match_id, seat, submission_id, player_id, result, rank, rating)
    select id, 1, ${rivalIn("id")}, ${rivalIn("id")}, iif(outcome = :win, 'loss', 'win'),
      iif(outcome = :win, 2, 1), 20 + id % 7
    from matches`,
];
