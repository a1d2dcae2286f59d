import { isDeepStrictEqual } from "node:util";
import type { GameKit } from "@/catalogue/kit";
import type { League, Options } from "@/engine";
import { CommandError } from "../errors";
import type { Database } from "../lab/file";
import { MatchLog } from "../lab/log";
import { seatsToPlay } from "../lab/trials";
import { type Setup, setupOf } from "../local/setup";
import type { LeagueFlags } from "./flags";

const KEY = "league";

/** Matches under other terms would be those of another game, so a league keeps its first. */
interface Terms {
  league: League;
  options: Options;
  seats: number;
  rulesVersion?: number;
  /** The hash of a pack's referee. */
  referee?: string;
}

interface Call extends LeagueFlags {
  file: string;
  /** Whether it adds no bot and plays no match. */
  onlyLooks: boolean;
}

function termsOf({ game, league, options }: Setup, seats: number): Terms {
  const { rulesVersion, referee } = game.jobFor(league);
  return { league, options, seats, rulesVersion, referee: referee?.program.hash };
}

/** The file's league, which is started if need be. What the call leaves out is as the league has it. */
export function openLog(
  db: Database,
  { game, named }: Pick<Setup, "game" | "named">,
  call: Call,
): { log: MatchLog; setup: Setup; seats: number } {
  const log = MatchLog.find<Terms>(db, KEY);
  if (!log) {
    const [setup, seats] = [setupOf(game, named, call), seatsToPlay(game, call)];
    const terms = termsOf(setup, seats);
    return { log: MatchLog.start(db, KEY, { seed: setup.seed, terms }), setup, seats };
  }
  const { terms } = log.heading;
  const seats = seatsToPlay(game, { seats: call.seats ?? terms.seats });
  const setup = setupOf(pinned(game, terms), named, {
    ...call,
    league: call.league ?? terms.league,
  });
  const difference = differenceOf(termsOf(setup, seats), terms, call);
  if (difference) {
    throw new CommandError(`${call.file} was played ${difference}. Give another --file.`);
  }
  return { log, setup: { ...setup, options: terms.options }, seats };
}

/** A built-in game keeps its old rules, so a league outlasts a new version of them. */
function pinned(game: GameKit, { rulesVersion }: Terms): GameKit {
  return { ...game, jobFor: (league) => ({ ...game.jobFor(league), rulesVersion }) };
}

function differenceOf(asked: Terms, kept: Terms, call: Call): string | undefined {
  if (asked.referee !== kept.referee && !call.onlyLooks) {
    return "under another referee than this game has now";
  }
  if (asked.league !== kept.league) return `in ${kept.league}, not in ${asked.league}`;
  // Tables of two and of four may be mixed, as on a ladder. Playing alone is another game.
  if ((asked.seats === 1) !== (kept.seats === 1)) return `with --seats ${kept.seats}`;
  const setsOptions = call.option !== undefined || call.shortFlags.length > 0;
  if (!setsOptions || isDeepStrictEqual(asked.options, kept.options)) return undefined;
  return "with other options. Leave them out to use the same";
}
