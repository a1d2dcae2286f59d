// Random acts of organisers and players around a finished contest. The model is one sentence: what
// is published stays as it was, unless the log has gained a correction.
import { TRPCError } from "@trpc/server";
import fc from "fast-check";
import { expect } from "vitest";
import { GAMES } from "@/games";
import { finalStandings, withoutEntrants } from "@/ranking";
import { databaseFile } from "@/server/data-folder";
import { openToRead } from "@/server/database/database";
import { checkData } from "@/server/operating/check";
import { apiOf } from "../support/api";
import {
  asContest,
  enter,
  exported,
  inHours,
  openContest,
  playFinal,
  playMarks,
  skipHours,
} from "../support/contest";
import { openLadder } from "../support/cranked-ladder";
import { SCORE_RULES } from "../support/score-rules";

const GAME = { ...GAMES[0], rules: [SCORE_RULES] };

const STEPS = 70;
const siteUrl = "https://class.example";

const setStatus =
  (status) =>
  ({ api, ladder, player }) =>
    api.contests.setEntryStatus({ ladder, playerId: player.id, status, reason: "why not" });
const bot = (world) => ({
  game: GAME.id,
  language: "python",
  source: `{"score": ${world.number}}`,
});

/** None of these may change a result unlogged. Many are refused, which changes nothing either. */
const ACTS = {
  disable: ({ api, player }) => api.console.setDisabled({ id: player.id, isDisabled: true }),
  enable: ({ api, player }) => api.console.setDisabled({ id: player.id, isDisabled: false }),
  changeRole: ({ api, player, number }) =>
    api.console.setOrganiser({ id: player.id, isOrganiser: number > 4 }),
  reset: ({ api, player }) => api.console.issueResetLink({ id: player.id }),
  deleteAccount: ({ own, number }) => number > 6 && own.accounts.delete({}),
  submit: (world) => world.own.submissions.submit({ ...bot(world), ladder: world.ladder }),
  submitElsewhere: (world) => world.own.submissions.submit(bot(world)),
  resubmit: ({ own, player }) => own.submissions.resubmit({ id: player.bot ?? 1 }),
  testDraft: (world) => world.own.tests.start({ ...bot(world), ladder: world.ladder }),
  join: ({ own, ladder }) => own.contests.join({ ladder }),
  moveDeadline: ({ api, ladder }) =>
    api.contests.moveDeadline({ ladder, endsAt: inHours(1).toJSON() }),
  endNow: ({ api, ladder }) => api.contests.endNow({ ladder }),
  openSilver: ({ api, ladder }) => api.console.openLeagueNow({ ladder, league: "silver" }),
  addGold: ({ api, ladder, player }) =>
    api.console.addLeague({ ladder, submissionId: player.bot ?? 1, bossName: "Warden" }),
  freeze: ({ api, ladder, number }) => api.contests.setFrozen({ ladder, isFrozen: number > 4 }),
  rename: ({ api, ladder, number }) => api.contests.edit({ ladder, name: `Cup ${number}` }),
  archive: ({ api, ladder, number }) =>
    api.contests.setArchived({ ladder, isArchived: number > 4 }),
  finalAgain: ({ api, ladder }) => api.contests.startFinal({ ladder }),
  marksAgain: ({ api, ladder }) => api.contests.startMarks({ ladder }),
  stopTournament: ({ api, cup }) => api.tournaments.stop({ id: cup }),
  newTournament: ({ api, ladder }) =>
    api.tournaments.create({ ladder, name: "Encore", format: "knockout", bestOf: 2, entrants: 2 }),
  reissueLinks: ({ api, ladder }) => api.contests.reissueLinks({ ladder, siteUrl }),
  importRoster: ({ api, ladder, player, number }) =>
    api.contests.importRoster({
      ladder,
      siteUrl,
      base64: btoa(`name,id\n${player.name},s${number}\n`),
    }),
  withdraw: setStatus("withdrawn"),
  disqualify: setStatus("disqualified"),
  takeOut: setStatus("out-of-competition"),
  reinstate: setStatus("competing"),
  markLate: ({ api, ladder, player }) => api.contests.markLate({ ladder, playerId: player.id }),
  waitADay: () => skipHours(24),
  restart: ({ restart }) => restart(),
};

/** Silver is due after the deadline, one player is disabled with a bot in the queue, and one has none. */
async function finishedContest() {
  const contest = await openContest({ opensAt: { silver: inHours(9) } }, { game: GAME });
  const { core, teacher, slug } = contest;
  await contest.submit(teacher, { score: 99 });
  const entered = await enter(contest, { ada: 9, bob: 8, cy: 7, dee: 2, eve: 1 });
  const fay = contest.player("fay");
  await core.joinContest(fay, { ladder: slug });
  await contest.submit(entered.eve, { score: 6 });
  core.setDisabled(teacher, entered.eve.id, true);
  const cup = core.createTournament(teacher, {
    ladder: slug,
    name: "Cup",
    format: "swiss",
    bestOf: 2,
    entrants: 4,
  }).id;
  await contest.runAndWait(() => core.tournamentView(null, cup).isOver);
  core.endNow(teacher, slug);
  await playFinal(contest);
  await playMarks(contest);
  return { contest, cup, players: [...Object.values(entered), fay] };
}

function published(contest, cup) {
  const { core, slug, teacher } = contest;
  // A freeze hides the final from visitors, and must give it back as it was.
  const user = core.contestOverview(null, slug).frozenAt ? teacher : null;
  return {
    results: core.contestResults(user, slug),
    log: core.finalLog(user, slug),
    tournament: core.tournamentView(null, cup),
    standings: exported(contest, "standings"),
    marks: exported(contest, "marks"),
  };
}

/** All that deleting an account may change. */
function withoutName(value, name) {
  return JSON.parse(JSON.stringify(value), (_key, it) => {
    if (it === name) return "Deleted player";
    return it?.player === "Deleted player" && "reference" in it ? { ...it, reference: null } : it;
  });
}

function expectLogToGiveRanks({ results, log: { entrants, games } }) {
  const standings = withoutEntrants(
    finalStandings(entrants.length, games),
    (index) => entrants[index].isStruckOut,
  );
  expect(standings.map(({ rank, entrant }) => [rank, entrants[entrant].submissionId])).toEqual(
    results.places.flatMap(({ rank, submissionId, final }) =>
      final ? [[rank, submissionId]] : [],
    ),
  );
}

async function unlessRefused(acting) {
  try {
    await acting;
  } catch (error) {
    if (!(error instanceof TRPCError) || error.code === "INTERNAL_SERVER_ERROR") throw error;
  }
}

async function settle(contest) {
  const running = contest.sqlite
    .prepare("select count(*) from series where status != 'over'")
    .pluck();
  await contest.tick();
  await contest.runAndWait(() => running.get() === 0);
}

const step = fc.record({
  act: fc.constantFrom(...Object.keys(ACTS)),
  who: fc.nat(5),
  number: fc.nat(9),
});

export async function actAtRandom(seed) {
  let { contest, cup, players } = await finishedContest();
  const { teacher, slug: ladder, dataFolder } = contest;
  async function restart() {
    await contest.core.close();
    contest = asContest(await openLadder({ game: GAME, dataFolder }), teacher, ladder);
  }
  const stateOf = ({ id }) =>
    contest.sqlite.prepare("select state from players where id = ?").pluck().get(id);
  const corrections = () => contest.core.listCorrections(teacher, ladder).length;
  const done = [];
  let corrected = 0;

  for (const { act, who, number } of fc.sample(step, { seed, numRuns: STEPS, unbiased: true })) {
    skipHours(0.01);
    const player = players[who];
    const before = {
      all: published(contest, cup),
      corrections: corrections(),
      state: stateOf(player),
    };
    const own = apiOf(contest.core, before.state === "active" ? player : null);
    done.push(`${act} ${player.name} ${number}`);
    await unlessRefused(ACTS[act]({ api: contest.api, own, ladder, cup, player, number, restart }));
    await settle(contest);

    const after = published(contest, cup);
    const hasLeft = before.state !== "deleted" && stateOf(player) === "deleted";
    if (corrections() > before.corrections) corrected += 1;
    else
      expect(after, done.join("\n")).toEqual(
        hasLeft ? withoutName(before.all, player.name) : before.all,
      );
    expect(after.log.games).toEqual(before.all.log.games);
    expectLogToGiveRanks(after);
  }

  // Or the comparison above would hardly have been made.
  expect(corrected).toBeLessThan(STEPS / 3);
  const db = openToRead(databaseFile(dataFolder));
  const checked = checkData({ db }, [GAME], true);
  db.$client.close();
  expect(checked).toMatchObject({ ok: true, differences: [] });
}
