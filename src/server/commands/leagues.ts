import { isAbove, LEAGUE_NAMES, type League, nextLeague } from "@/engine";
import { act } from "../accounts/action-log";
import { cleanName } from "../accounts/names";
import { playerById, type User } from "../accounts/players";
import { correction, findContest, titleOf } from "../contests/contests";
import { reopen } from "../contests/deadline";
import type { Context, Store } from "../context";
import { existing } from "../database/database";
import { type Ladder, ladderLeagues, type Submission } from "../database/schema";
import { gameOf } from "../games/games";
import { ladderBySlug } from "../games/ladders";
import { leaguesOf } from "../games/leagues";
import { stockLadder } from "../ladder/founding";
import { guardLeague, openLeague } from "../ladder/opening";
import { Refusal } from "../refusal";
import { ACTIVE_STAGES, findSubmission } from "../submissions/records";

/** A change of leagues moves bots, so a contest's standings have to be recorded again after it. */
function changeLeagues(
  context: Context,
  organiser: User,
  ladder: Ladder,
  { text, subjectId }: { text: string; subjectId?: number },
  work: () => void,
): void {
  const contest = findContest(context, ladder.id);
  act(context, organiser, correction(contest, text, subjectId), () => {
    if (contest) reopen(context, contest);
    work();
  });
}

/** Opens a scheduled league ahead of its time, and any below it that are still closed. */
export function openLeagueNow(
  context: Context,
  organiser: User,
  slug: string,
  league: League,
): void {
  const ladder = ladderBySlug(context, slug);
  const closed = leaguesOf(context, ladder.id).filter(
    (other) => !other.isOpen && !isAbove(other.league, league),
  );
  if (closed.at(-1)?.league !== league) {
    throw new Refusal("conflict", `${LEAGUE_NAMES[league]} is not waiting to open.`);
  }
  const text = `opened ${LEAGUE_NAMES[league]} in ${titleOf(context, ladder.id)}`;
  changeLeagues(context, organiser, ladder, { text }, () => {
    for (const each of closed) openLeague(context, each);
  });
}

interface NewLeague {
  ladder: string;
  /** The bot to copy. The copy guards the league that was the top one. */
  submissionId: number;
  bossName: string;
  /** At once, unless given. */
  opensAt?: Date;
}

/** Adds a league above the top one. Every bot in the league below then duels the new boss. */
export function addLeague(
  context: Context,
  organiser: User,
  request: NewLeague,
): { league: League } {
  const { opensAt } = request;
  const ladder = ladderBySlug(context, request.ladder);
  const top = existing(leaguesOf(context, ladder.id).at(-1));
  if (ladder.puzzleSeed) throw new Refusal("invalid", "A puzzle has one league, and no bosses.");
  const league = nextLeague(gameOf(context, ladder), top.league);
  if (!league) throw new Refusal("conflict", "There is no league above Legend.");
  if (!top.isOpen) throw new Refusal("conflict", `Open ${LEAGUE_NAMES[top.league]} first.`);
  const endsAt = findContest(context, ladder.id)?.endsAt;
  if (opensAt && endsAt && opensAt >= endsAt) {
    throw new Refusal(
      "invalid",
      `${LEAGUE_NAMES[league]} must open before the deadline, or at once.`,
    );
  }
  const original = playingBot(context, ladder, request.submissionId);
  const boss = { name: cleanName(request.bossName), sourceHash: original.sourceHash };
  const title = titleOf(context, ladder.id);
  const text = `added ${LEAGUE_NAMES[league]} to ${title}, with a boss copied from`;
  changeLeagues(context, organiser, ladder, { text, subjectId: original.playerId }, () => {
    context.db
      .insert(ladderLeagues)
      .values({ ladderId: ladder.id, league, isOpen: !opensAt, opensAt })
      .run();
    guardLeague(context, ladder, top.league, boss);
    // A pack may have bosses and leagues of its own above one that had no boss.
    if (ladder.slug === ladder.game) stockLadder(context, ladder);
  });
  return { league };
}

function playingBot(store: Store, ladder: Ladder, id: number): Submission {
  const bot = findSubmission(store, id);
  const isOnLadder = bot?.ladderId === ladder.id && ACTIVE_STAGES.includes(bot.stage);
  if (isOnLadder && playerById(store, bot.playerId).state === "active") return bot;
  throw new Refusal("invalid", "A boss is copied from a bot that is now playing on this ladder.");
}
