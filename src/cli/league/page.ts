import { at, LEAGUE_NAMES } from "@/engine";
import type { Score } from "@/ranking";
import { messageOf } from "@/runner/errors";
import { parseCondition, spellConditions } from "../lab/conditions";
import type { DataFlags } from "../lab/flags";
import { isPackPlace, packAt } from "../local/games";
import { boundAddress, siteUrl } from "../serve/network";
import {
  type Answer,
  builtFile,
  jsonAnswer,
  openBrowser,
  servePages,
  textAnswer,
} from "../view/page-server";
import type { LeagueFlags } from "./flags";
import type { League } from "./league";
import { reportOn } from "./report";
import type { LeaguePage, ListedMatch } from "./report-shape";
import type { Session } from "./session";
import { Study } from "./study";
import { type Side, scoreIn } from "./tally";

const MATCHES_LISTED = 18;

/** Shows the league in a browser, until the function that this gives is called. */
export async function openPage(session: Session, flags: LeagueFlags): Promise<() => void> {
  const { named } = session.league.setup;
  const pack = isPackPlace(named) ? await packAt(named) : undefined;
  const server = await servePages(
    flags.port,
    async (name, query) => route(session, name, query),
    pack,
  );
  const url = siteUrl(boundAddress(server));
  console.error(`The league is at ${url}, until Ctrl-C.`);
  openBrowser(`${url}/${queryOf(flags)}`);
  return () => server.close().closeAllConnections();
}

/** The page opens on the question that the command was asked. */
function queryOf({ where, split = [] }: DataFlags): string {
  if (!where && split.length === 0) return "";
  return `?${new URLSearchParams({ where: spellConditions(where ?? []), split: split[0] ?? "" })}`;
}

function route(session: Session, name: string, query: URLSearchParams): Answer | undefined {
  if (name === "") return builtFile("league.html");
  if (name === "league.json") return jsonAnswer(JSON.stringify(pageOf(session, query)));
  const [, number, isReplay] = /^matches\/(\d+)\/(replay\.json)?$/.exec(name) ?? [];
  if (number === undefined) return undefined;
  if (!isReplay) return builtFile("index.html");
  const replay = session.league.replays.find(Number(number));
  return replay
    ? jsonAnswer(replay)
    : textAnswer(404, `The league has no replay of match ${number}.`);
}

/** A condition that can't be read is left out, so that the page stays to be corrected. */
function readQuery(query: URLSearchParams, complaints: string[]): DataFlags {
  const [where, split] = [query.get("where"), query.get("split")];
  const flags = { split: split ? [split] : undefined };
  try {
    return { ...flags, where: where ? where.split(" and ").map(parseCondition) : undefined };
  } catch (error) {
    complaints.push(`The condition is left out. ${messageOf(error)}`);
    return flags;
  }
}

function pageOf({ league, subject }: Session, query: URLSearchParams): LeaguePage {
  const complaints: string[] = [];
  const chosen = league.roster.find(query.get("bot") ?? "") ?? subject;
  const study = new Study(league, chosen, readQuery(query, complaints));
  const report = reportOn(league, study);
  const recent = recentMatches(league, study);
  return {
    ...report,
    recent,
    title: `${league.setup.game.name}, ${LEAGUE_NAMES[league.setup.league]}`,
    wanted: report.standings.length > 1 ? league.wanted : 0,
    names: [...study.inquiry.names],
    complaints: [...complaints, ...study.inquiry.complaints()],
  };
}

function recentMatches(league: League, study: Study): ListedMatch[] {
  const listed: ListedMatch[] = [];
  for (const { meeting, own } of study.meetings("desc")) {
    if (own) listed.push(listing(league, study, own, scoreIn(meeting, own)));
    if (listed.length === MATCHES_LISTED) break;
  }
  return listed;
}

function listing(league: League, study: Study, { match }: Side, result: Score): ListedMatch {
  const { number, summary } = match;
  const names = study.namesIn(match);
  const bots = summary.bots
    .map(({ seat, score, rank, fault }, index) => ({
      name: at(names, index),
      seat,
      score,
      rank,
      fault,
    }))
    .sort((a, b) => a.seat - b.seat);
  const hasReplay = league.replays.has(number);
  return { number, seed: summary.seed, turns: summary.turns, hasReplay, result, bots };
}
