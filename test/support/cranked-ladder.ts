import path from "node:path";
import { setImmediate } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import pino from "pino";
import { onTestFinished, vi } from "vitest";
import { ValueCollector } from "@/engine";
import { GAMES } from "@/games";
import { openCore } from "@/server/core";
import { folderWith } from "./folder-with";
import { SCORE_RULES } from "./score-rules";

// The real core on real SQLite, with workers that a test turns by hand, so that it decides the
// order in which results arrive. A bot's source is JSON that says how it does:
//   score     its score in every match, or by league; house bots score 5
//   faultsIn  the leagues in which it crashes
//   faultsOn  the seats in which it crashes
//   says      what it writes to stderr
//   reports   with `says`, a key under which it reports a number
//   breaks    a build error
//   warns     a build warning

const HOUSE_BOT = { score: 5 };

function behaviourOf(source) {
  const text = Buffer.from(source.files[0].content).toString();
  return source.language === "python" ? JSON.parse(text) : HOUSE_BOT;
}

function usualResult(job, bots) {
  if (job.kind === "build") {
    const [{ breaks, warns }] = bots;
    return breaks
      ? { status: "rejected", log: breaks, cpuMs: 10 }
      : { status: "built", warnings: warns, cpuMs: 10 };
  }
  const { game, league, seed } = job;
  const fault = { kind: "crash", partial: "", detail: "It exited." };
  const replies = bots.map(({ faultsIn = [], faultsOn = [], score = 0 }, seat) =>
    faultsIn.includes(league) || faultsOn.includes(seat)
      ? { ms: 0, fault }
      : { ms: 0, lines: [`${score[league] ?? score}`] },
  );
  const played = { result: SCORE_RULES.playTurn(null, replies).outcome, turns: [replies] };
  const replay = { format: 1, game, rulesVersion: 1, league, options: {}, seed, ...played };
  const stderr = bots.map(({ says }) => (says ? [{ turn: 1, text: says }] : []));
  return { status: "played", replay, stderr, reported: bots.map(reportedBy), cpuMs: 1000 };
}

function reportedBy({ says = "", reports }) {
  const collector = new ValueCollector();
  if (says && reports) collector.read(`[PDATA] ${reports} = 1`, 1);
  return collector.finish();
}

function crankedQueue(loadSource, workers, held) {
  const hold = (job) =>
    new Promise((resolve) => {
      const bots = (job.programs ?? [job.program]).map(({ hash }) => behaviourOf(loadSource(hash)));
      const item = {
        job,
        bots,
        async finish(result = usualResult(job, bots)) {
          held.splice(held.indexOf(item), 1);
          resolve(result);
          await settle();
        },
      };
      held.push(item);
    });
  return {
    workers,
    build: hold,
    play: hold,
    drain() {},
    eraseBuilds: async () => {},
    close: async () => {},
  };
}

/** Lets the scheduler store what has finished and hand out what follows. */
async function settle() {
  await setImmediate();
  await setImmediate();
}

/** A user from whom nothing is hidden. */
export const ORGANISER = { id: 0, isOrganiser: true };

const HOST = {
  sandbox: { available: false, reason: "bubblewrap is missing.", advice: "Install it." },
  languages: [
    { id: "python", name: "Python", extensions: [".py"], available: true, version: "3" },
    { id: "cpp", name: "C++", extensions: [".cpp"], available: false, advice: "Install g++." },
  ],
};

/** Another thread fits the rank ranges in its own time, so two looks at a board may differ in them. */
function withoutRanges(board) {
  return JSON.parse(
    JSON.stringify(board, (key, value) => (key === "likelyRanks" ? undefined : value)),
  );
}

export async function openLadder({
  game = GAMES[0],
  workers = 1,
  machines = undefined,
  protection = "sandboxed",
  dataFolder = folderWith(),
  signInProvider = undefined,
} = {}) {
  const held = [];
  const intervals = vi.spyOn(globalThis, "setInterval");
  const core = openCore({
    dataFolder,
    games: [game],
    host: HOST,
    protection,
    signInProvider,
    log: pino({ level: "silent" }),
    createQueue: (loadSource) => ({ ...crankedQueue(loadSource, workers, held), machines }),
  });
  const [doChores] = intervals.mock.lastCall;
  intervals.mockRestore();
  const sqlite = new Sqlite(path.join(dataFolder, "botladder.sqlite"));
  onTestFinished(async () => {
    sqlite.close();
    await core.close();
  });
  await settle();

  const ladder = {
    core,
    game,
    dataFolder,
    sqlite,
    /** The jobs that workers have, oldest first. */
    held,
    /** Adds a player without the cost of a password. */
    player(name, isOrganiser = false) {
      const insert =
        "insert into players (name, name_key, is_organiser, created_at) values (?,?,?,0)";
      const row = sqlite.prepare(insert).run(name, name.toLowerCase(), Number(isOrganiser));
      return { id: Number(row.lastInsertRowid), name, isOrganiser, hasPassword: false };
    },
    async submit(player, bot, more = {}) {
      const source = JSON.stringify(bot);
      const { id } = await core.submit(player, {
        game: game.id,
        language: "python",
        source,
        ...more,
      });
      await settle();
      return id;
    },
    report: (id, user = null) => core.submissionReport(user, id),
    board: (league, query = {}, user = null) =>
      withoutRanges(
        core.leaderboard(user, { game: game.id, league, page: 1, pageSize: 50, ...query }),
      ),
    /** Finishes jobs in order until the condition holds or the ladder is idle. */
    async run(isDone = () => false) {
      await settle();
      while (held.length > 0 && !isDone()) await held[0].finish();
    },
    /** Does now what the server does once a second, and then all that follows from it. */
    async tick() {
      await ladder.run();
      doChores();
      await ladder.run();
    },
    /** Keeps finishing jobs until the condition holds, for rounds that another thread plans. */
    runAndWait: (isDone) =>
      vi.waitUntil(
        async () => {
          doChores();
          await ladder.run(isDone);
          return isDone();
        },
        { timeout: 4 * 60_000, interval: 10 },
      ),
    runUntil: (id, stage) => ladder.run(() => ladder.report(id, ORGANISER).stage === stage),
  };
  return ladder;
}

const idleDatabases = new Map();

/** A ladder whose house bots have finished their own ranking matches, which are played only once. */
export async function openIdleLadder(options = {}) {
  const played = idleDatabases.get(options.game);
  const dataFolder = options.dataFolder ?? folderWith(played && { "botladder.sqlite": played });
  const ladder = await openLadder({ ...options, dataFolder });
  await ladder.run();
  if (!played && !options.dataFolder) idleDatabases.set(options.game, ladder.sqlite.serialize());
  return ladder;
}

/** The first game, with some of its leagues changed. */
export function gameWith(changes) {
  const game = GAMES[0];
  const leagues = Object.entries(game.leagues).map(([id, rules]) => [
    id,
    { ...rules, ...changes[id] },
  ]);
  return { ...game, leagues: Object.fromEntries(leagues) };
}
