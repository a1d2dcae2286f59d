import { ladderOverview, starter, statementPart } from "@/api/outputs/games";
import { BUILT_IN_GAMES } from "@/catalogue/built-in";
import {
  at,
  type League,
  lowestLeague,
  rivalOf,
  type StatementPart,
  statementFor,
  TRIAL,
  tableSizes,
  unknownChoice,
} from "@/engine";
import { UsageError } from "../errors";
import { gameNamed, isPackPlace } from "../local/games";
import { leagueNamed } from "../local/setup";
import { chosenServer, connect } from "../remote/connection";
import { request } from "../remote/request";
import type { InitFlags } from "./flags";

/** What a new bot's folder is made from. */
export interface Primer {
  id: string;
  name: string;
  league: League;
  rules: StatementPart[];
  starter: string | undefined;
  /** Whom to play first on this machine. Undefined for a game that only a server has. */
  opponents?: string[];
}

/** A game that is neither built in nor on disk is asked of the server, if there is one. */
export function primerOf(named: string, flags: InitFlags): Promise<Primer> {
  const isLocal = isPackPlace(named) || BUILT_IN_GAMES.some(({ id }) => id === named);
  const isRemote = flags.ladder !== undefined || (!isLocal && chosenServer(flags));
  return isRemote ? remotePrimer(named, flags) : localPrimer(named, flags);
}

async function localPrimer(named: string, flags: InitFlags): Promise<Primer> {
  const game = await gameNamed(named);
  const lowest = lowestLeague(game);
  const league = leagueNamed(game, flags.league ?? lowest);
  const rival = rivalOf(game, league);
  const isSolo = !rival && game.seats.includes(1);
  const others = isSolo ? 0 : at(tableSizes(game), 0) - 1;
  return {
    id: game.id,
    name: game.name,
    league,
    rules: statementFor(game.statement(), league, rival ?? TRIAL, lowest),
    starter: game.starter(flags.language, league),
    opponents: Array(others).fill(rival ? `boss:${league}` : `starter:${flags.language}`),
  };
}

async function remotePrimer(id: string, flags: InitFlags): Promise<Primer> {
  const connection = connect(flags);
  const route = `games/${encodeURIComponent(id)}`;
  const { ladder } = flags;
  const { name, leagues } = await request(connection, route, ladderOverview, { query: { ladder } });
  const ids = leagues.map((each) => each.league);
  const league = flags.league ?? at(ids, 0);
  if (!ids.includes(league)) throw new UsageError(unknownChoice("league", league, ids));
  const query = { ladder, league };
  const rules = await request(connection, `${route}/statement`, statementPart.array(), { query });
  const starters = await request(connection, `${route}/starters`, starter.array(), { query });
  const own = starters.find(({ language }) => language === flags.language);
  return { id, name, league, rules, starter: own?.source };
}
