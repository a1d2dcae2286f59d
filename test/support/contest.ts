import { onTestFinished, vi } from "vitest";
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
  return {
    ...ladder,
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
