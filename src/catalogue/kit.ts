import type { League, Manifest, Playback, ScoreWords } from "@/engine";
import type { MatchJob } from "@/runner/jobs";
import type { LanguageId, Source } from "@/runner/source";

/** A file for a browser, with the headers that must go with it. */
export interface Asset {
  content: Uint8Array;
  headers: Record<string, string>;
}

/** One version of a game, with all that comes with it. A built-in and a pack look alike from here. */
export interface GameKit extends Manifest {
  /** Of a built-in's rules, or of a pack on a server. A pack that is read from disk has 0. */
  version: number;
  scoreWords: ScoreWords;
  /** Whether its referee takes options that `options` does not describe. */
  hasOpenOptions: boolean;
  /** Where the rules run in this process, and so can draw a match in a terminal. */
  playback?: Playback;
  /** The address of the picture on its card, if that is a file. */
  cover?: string;
  /** The whole statement, with the parts for every league. In English, if there is none in `locale`. */
  statement(locale?: string): string;
  /** Those in which it has a statement, English first. */
  locales(): string[];
  starter(language: LanguageId, league?: League): string | undefined;
  /** To play away from its own league, name that league: the bot may have an edition for it. */
  houseBot(name: string, league?: League): Source;
  /** What a worker must be told of the game, in order to play a match in this league. */
  jobFor(league: League): Pick<MatchJob, "game" | "rulesVersion" | "options" | "referee">;
  /** The source that such a job names as its referee. */
  refereeSource?(): Source;
}

/** The games of a site. */
export interface Catalogue {
  /** The newest version of each, the built-ins first. */
  all(): GameKit[];
  /** The newest version, unless one is given. */
  find(id: string, version?: number | null): GameKit | undefined;
  /** The game whose referee has this hash, among those that have been asked for. */
  withReferee(hash: string): GameKit | undefined;
  /** What `packUrl` names. */
  asset(packHash: string, file: string, origin: string): Promise<Asset | undefined>;
}
