import { z } from "zod";
import { starter, statementPart } from "@/api/outputs/games";
import { BUILT_IN_GAMES } from "@/catalogue/built-in";
import {
  ALL_LEAGUES,
  at,
  chooseLocale,
  ENGLISH,
  type League,
  localeOfTag,
  lowestLeague,
  quote,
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
import { printable } from "../terminal";
import type { InitFlags } from "./flags";

/** What a new bot's folder is made from. */
export interface Primer {
  id: string;
  name: string;
  league: League;
  rules: StatementPart[];
  /** That of the rules. */
  locale: string;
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
  const locale = localeAmong(game.locales(), flags);
  const rival = rivalOf(game, league);
  const isSolo = !rival && game.seats.includes(1);
  const others = isSolo ? 0 : at(tableSizes(game), 0) - 1;
  return {
    id: game.id,
    name: game.name,
    league,
    rules: statementFor(game.statement(locale), league, rival ?? TRIAL, lowest),
    locale,
    starter: game.starter(flags.language, league),
    opponents: Array(others).fill(rival ? `boss:${league}` : `starter:${flags.language}`),
  };
}

/** No more of a ladder's overview than is needed, so that an older server's will do. */
const outline = z.object({
  name: z.string(),
  leagues: z.object({ league: z.enum(ALL_LEAGUES) }).array(),
});

async function remotePrimer(id: string, flags: InitFlags): Promise<Primer> {
  const connection = connect(flags);
  const route = `games/${encodeURIComponent(id)}`;
  const { ladder } = flags;
  const { name, leagues } = await request(connection, route, outline, { query: { ladder } });
  const ids = leagues.map((each) => each.league);
  const league = flags.league ?? at(ids, 0);
  if (!ids.includes(league)) throw new UsageError(unknownChoice("league", league, ids));
  // An older server has no such route. Any other failure shows in the next request.
  const offered = await request(connection, `${route}/locales`, z.string().array(), {
    query: { ladder },
  }).catch(() => [ENGLISH]);
  const locale = localeAmong(offered, flags);
  const query = { ladder, league };
  const rules = await request(connection, `${route}/statement`, statementPart.array(), {
    query: { ...query, locale },
  });
  const starters = await request(connection, `${route}/starters`, starter.array(), { query });
  const own = starters.find(({ language }) => language === flags.language);
  return { id, name, league, rules, locale, starter: own?.source };
}

/** English stands in for a translation that the game lacks. Only someone who named that one is told. */
function localeAmong(offered: string[], { locale: named }: InitFlags): string {
  if (named !== undefined && !offered.includes(localeOfTag(named))) {
    const choices = printable(offered.join(", "));
    console.error(
      `The game has no rules in ${quote(named)}, so these are in English. It has: ${choices}.`,
    );
  }
  return chooseLocale([named ?? Intl.DateTimeFormat().resolvedOptions().locale], offered);
}
