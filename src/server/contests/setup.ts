import { randomInt } from "node:crypto";
import {
  ALL_LEAGUES,
  at,
  isAbove,
  LEAGUE_NAMES,
  type League,
  leaguesOfGame,
  lowestLeague,
  type Manifest,
  quote,
  range,
} from "@/engine";
import { act } from "../accounts/action-log";
import { cleanName } from "../accounts/names";
import type { User } from "../accounts/players";
import type { Context, Store } from "../context";
import { type Contest, contests, ladders } from "../database/schema";
import { gameById } from "../games/games";
import { ladderById } from "../games/ladders";
import { updateLeague } from "../games/leagues";
import { foundLadder } from "../ladder/founding";
import { freeze, isFrozen, unfreeze } from "../ladder/freeze";
import { Refusal } from "../refusal";
import { contestBySlug, phaseOf, updateContest } from "./contests";
import { membersOf, peopleOf } from "./members";
import { hasTeams } from "./teams";

interface NewContest {
  name: string;
  description: string;
  game: string;
  startsAt: Date;
  endsAt: Date;
  needsCode: boolean;
  /** A private contest always has a join code. */
  isPrivate?: boolean;
  teamSize?: number;
  allowsBronzeStart: boolean;
  rankingMatches: number;
  /** Unless given, Silver, or the game's highest below that. */
  topLeague?: League;
  /** A league with no time of its own opens with the one below it. */
  opensAt: Partial<Record<League, Date>>;
}

/** No 0, O, 1, I or L, which are misread from a projector. */
const CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH = 6;

/** Addresses under /contests that are pages of their own. */
const RESERVED_SLUGS = ["new"];

export function createContest(
  context: Context,
  organiser: User,
  contest: NewContest,
): { ladder: string } {
  const { description, startsAt, endsAt, allowsBronzeStart, rankingMatches } = contest;
  const { isPrivate, teamSize } = contest;
  const game = gameById(context, contest.game);
  const { topLeague = usualTop(game) } = contest;
  const name = cleanName(contest.name);
  requireSaneEnd(startsAt, endsAt);
  requireLeague(game, topLeague);
  const schedule = leagueSchedule(game, contest, topLeague);
  return act(context, organiser, { text: `created “${name}”` }, () => {
    const slug = freeSlug(context, name);
    const joinCode = contest.needsCode || isPrivate ? newJoinCode() : null;
    const own = { slug, rulesVersion: game.version, allowsBronzeStart, rankingMatches };
    const ladder = foundLadder(context, game, own, topLeague);
    context.db
      .insert(contests)
      .values({
        ladderId: ladder.id,
        name,
        description,
        joinCode,
        startsAt,
        endsAt,
        isPrivate,
        teamSize,
      })
      .run();
    for (const [league, opensAt] of schedule) {
      updateLeague(context, { ladderId: ladder.id, league }, { isOpen: false, opensAt });
    }
    return { ladder: slug };
  });
}

export function requireSaneEnd(startsAt: Date, endsAt: Date): void {
  if (endsAt <= startsAt) throw new Refusal("invalid", "A contest must end after it starts.");
  if (endsAt <= new Date()) throw new Refusal("invalid", "That end is in the past.");
}

function usualTop(game: Manifest): League {
  return leaguesOfGame(game).findLast((league) => !isAbove(league, "silver")) ?? lowestLeague(game);
}

function requireLeague(game: Manifest, league: League): void {
  if (leaguesOfGame(game).includes(league)) return;
  throw new Refusal("invalid", `${game.name} has no ${LEAGUE_NAMES[league]} league.`);
}

function leagueSchedule(
  game: Manifest,
  { opensAt, endsAt }: NewContest,
  topLeague: League,
): [League, Date][] {
  for (const league of ALL_LEAGUES) if (opensAt[league]) requireLeague(game, league);
  const beyond = ALL_LEAGUES.find((league) => opensAt[league] && isAbove(league, topLeague));
  if (beyond) {
    const [name, top] = [LEAGUE_NAMES[beyond], LEAGUE_NAMES[topLeague]];
    throw new Refusal("invalid", `${name} has a time to open, but the top league is ${top}.`);
  }
  const schedule: [League, Date][] = [];
  for (const league of leaguesOfGame(game).filter((each) => !isAbove(each, topLeague))) {
    const below = schedule.at(-1)?.[1];
    const time = opensAt[league] ?? below;
    if (!time) continue;
    if ((below && time < below) || time >= endsAt) {
      const name = LEAGUE_NAMES[league];
      throw new Refusal(
        "invalid",
        `${name} must open before the end, and not before the league below it.`,
      );
    }
    schedule.push([league, time]);
  }
  return schedule;
}

function newJoinCode(): string {
  return range(CODE_LENGTH)
    .map(() => at(CODE_CHARACTERS, randomInt(CODE_CHARACTERS.length)))
    .join("");
}

function freeSlug({ db }: Store, name: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const base = plain.match(/[a-z0-9]+/g)?.join("-") ?? "contest";
  const taken = db
    .select({ slug: ladders.slug })
    .from(ladders)
    .all()
    .map(({ slug }) => slug);
  let slug = base;
  for (let n = 2; [...taken, ...RESERVED_SLUGS].includes(slug); n++) slug = `${base}-${n}`;
  return slug;
}

/** Its address stays, since links and scripts have it. */
export function editContest(
  context: Context,
  organiser: User,
  slug: string,
  wanted: Partial<Pick<Contest, "name" | "description" | "isPrivate" | "teamSize">> & {
    needsCode?: boolean;
  },
): void {
  const old = contestBySlug(context, slug);
  const name = cleanName(wanted.name ?? old.name);
  const {
    description = old.description,
    isPrivate = old.isPrivate,
    teamSize = old.teamSize,
  } = wanted;
  if (teamSize !== old.teamSize) requireTeamsFit(context, old, teamSize);
  const edit = (text: string, change: Partial<Contest>): void =>
    act(context, organiser, { text }, () => updateContest(context, old.ladderId, change));
  if (name !== old.name) edit(`renamed “${old.name}” to “${name}”`, { name });
  if (description !== old.description)
    edit(`changed the description of “${name}”`, { description });
  if (isPrivate !== old.isPrivate)
    edit(`made “${name}” ${isPrivate ? "private" : "public"}`, { isPrivate });
  const hasCode = old.joinCode !== null;
  if ((isPrivate || (wanted.needsCode ?? hasCode)) !== hasCode) {
    edit(`${hasCode ? "removed" : "set"} the join code of “${name}”`, {
      joinCode: hasCode ? null : newJoinCode(),
    });
  }
  if (teamSize !== old.teamSize)
    edit(`set the team size of “${name}” to ${teamSize}`, { teamSize });
}

function requireTeamsFit(store: Store, contest: Contest, teamSize: number): void {
  if (!hasTeams(contest) || teamSize === 1) {
    throw new Refusal("conflict", "Whether a contest has teams is fixed when it is created.");
  }
  const large = membersOf(store, contest.ladderId).find(
    (it) => peopleOf(store, it).length > teamSize,
  );
  if (large) {
    throw new Refusal(
      "conflict",
      `The team ${quote(large.player.name)} has more than ${teamSize} players.`,
    );
  }
}

/** An archived contest leaves the site's lists, and keeps its pages and results. */
export function setArchived(
  context: Context,
  organiser: User,
  slug: string,
  isArchived: boolean,
): void {
  const contest = contestBySlug(context, slug);
  if (isArchived === contest.isArchived) return;
  if (isArchived && phaseOf(contest) !== "over") {
    throw new Refusal("conflict", "End this contest before you archive it.");
  }
  const text = `${isArchived ? "archived" : "brought back from the archive"} “${contest.name}”`;
  act(context, organiser, { text }, () => updateContest(context, contest.ladderId, { isArchived }));
}

/** Freezes the public board, or shows all that has happened since it was frozen. */
export function setFrozen(context: Context, organiser: User, slug: string, wanted: boolean): void {
  const { ladderId, name } = contestBySlug(context, slug);
  if (wanted === isFrozen(ladderById(context, ladderId))) {
    throw new Refusal("conflict", `This board is ${wanted ? "frozen already" : "not frozen"}.`);
  }
  const text = `${wanted ? "froze" : "unfroze"} the board of “${name}”`;
  act(context, organiser, { text }, () => (wanted ? freeze : unfreeze)(context, ladderId));
}
