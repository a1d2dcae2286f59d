import { onTestFinished, vi } from "vitest";
import { apiOf } from "./api";
import { openIdleLadder } from "./cranked-ladder";

const HOUR = 60 * 60 * 1000;

export const inHours = (hours) => new Date(Date.now() + hours * HOUR);

/** Moves the calendar on. Timers keep real time. */
export function skipHours(hours) {
  vi.setSystemTime(inHours(hours));
  onTestFinished(() => vi.useRealTimers());
}

/** A contest that began an hour ago and ends in ten, on a ladder whose workers a test turns. */
export async function openContest(settings = {}, options = {}) {
  const ladder = await openIdleLadder(options);
  const teacher = ladder.player("teacher", true);
  const { ladder: slug } = ladder.core.createContest(teacher, {
    name: "Spring Cup",
    description: "",
    game: ladder.game.id,
    startsAt: inHours(-1),
    endsAt: inHours(10),
    needsCode: false,
    allowsBronzeStart: true,
    rankingMatches: 6,
    opensAt: {},
    ...settings,
  });
  return asContest(ladder, teacher, slug);
}

/** A ladder's helpers, turned to one of its contests. */
export function asContest(ladder, teacher, slug) {
  return {
    ...ladder,
    /** The site's procedures, as the teacher calls them. */
    api: apiOf(ladder.core, teacher),
    teacher,
    slug,
    address: { game: ladder.game.id, ladder: slug },
    submit: (player, bot, more = {}) => ladder.submit(player, bot, { ladder: slug, ...more }),
    board: (league, user = null) => ladder.board(league, { ladder: slug }, user),
    namesOn: (league, user = null) =>
      ladder
        .board(league, { ladder: slug }, user)
        .entries.flatMap((row) => (row.isHouse ? [] : row.player)),
  };
}

/** Submits a bot for each name, with the score beside it. Those over 5 beat every boss. */
export async function enter(contest, scores) {
  const entered = {};
  for (const [name, score] of Object.entries(scores)) {
    const player = contest.player(name);
    entered[name] = { ...player, bot: await contest.submit(player, { score }) };
  }
  await contest.run();
  return entered;
}

export const FINAL = { prizePlaces: 3, matchesEach: 8, fewestFinalists: 2 };

export async function playFinal({ core, teacher, slug, runAndWait }) {
  core.startFinal(teacher, slug, FINAL);
  await runAndWait(() => core.contestResults(teacher, slug).final.status === "over");
}

export async function playMarks({ core, teacher, slug, runAndWait }) {
  core.startMarks(teacher, slug, 2);
  await runAndWait(() => core.classMarks(teacher, slug).status === "over");
}

/** The rows of the standings or the marks, as the teacher exports them. */
export function exported({ core, teacher, slug }, table) {
  return JSON.parse(core.exportContest(teacher, { ladder: slug, table, format: "json" }).text);
}

export const NO_PASSWORD = { password: "", address: "here" };
