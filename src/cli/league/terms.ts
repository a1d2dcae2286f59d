import { isDeepStrictEqual } from "node:util";
import type { GameKit } from "@/catalogue/kit";
import type { League, Options } from "@/engine";
import { CommandError } from "../errors";
import type { Database } from "../lab/file";
import { MatchLog } from "../lab/log";
import type { MatchFlags } from "../local/flags";
import { type Setup, setupOf } from "../local/setup";

const KEY = "league";

/** Matches under other terms would be those of another game, so a league keeps its first. */
interface Terms {
  league: League;
  options: Options;
  rulesVersion?: number;
  /** The hash of a pack's referee. */
  referee?: string;
}

function termsOf({ game, league, options }: Setup): Terms {
  const { rulesVersion, referee } = game.jobFor(league);
  return { league, options, rulesVersion, referee: referee?.program.hash };
}

/** The file's league, which is started if need be. What the flags leave out is as the league has it. */
export function openLog(
  db: Database,
  { game, named }: Pick<Setup, "game" | "named">,
  flags: MatchFlags & { file: string },
): { log: MatchLog; setup: Setup } {
  const log = MatchLog.find<Terms>(db, KEY);
  if (!log) {
    const setup = setupOf(game, named, flags);
    return { log: MatchLog.start(db, KEY, { seed: setup.seed, terms: termsOf(setup) }), setup };
  }
  const { terms } = log.heading;
  const asked = { ...flags, league: flags.league ?? terms.league };
  const setup = setupOf(pinned(game, terms), named, asked);
  const difference = differenceOf(termsOf(setup), terms, flags);
  if (difference) {
    throw new CommandError(`${flags.file} was played ${difference}. Give another --file.`);
  }
  return { log, setup: { ...setup, options: terms.options } };
}

/** A built-in game keeps its old rules, so a league outlasts a new version of them. */
function pinned(game: GameKit, { rulesVersion }: Terms): GameKit {
  return { ...game, jobFor: (league) => ({ ...game.jobFor(league), rulesVersion }) };
}

function differenceOf(asked: Terms, kept: Terms, flags: MatchFlags): string | undefined {
  if (asked.referee !== kept.referee) return "under another referee than this game has now";
  if (asked.league !== kept.league) return `in ${kept.league}, not in ${asked.league}`;
  const setsOptions = flags.option !== undefined || flags.shortFlags.length > 0;
  if (!setsOptions || isDeepStrictEqual(asked.options, kept.options)) return undefined;
  return "with other options. Leave them out to use the same";
}
