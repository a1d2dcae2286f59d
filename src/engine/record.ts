import type { Limits } from "./manifest";
import type { ScoreWords } from "./result-wording";
import type { MatchEvent } from "./rules";
import type { Picture } from "./shapes/shapes";
import type { Values } from "./values";

export interface Ask {
  seat: number;
  input: string;
  /** How many lines the bot must answer with, which may be none. */
  lines: number;
  limitMs?: number;
}

/** What a referee said at the start of a match, or after one of its turns. */
export interface RecordStep {
  /** The coming turn. The last step has none. */
  ask: Ask[];
  scores?: number[];
  /** In this and in events, `$0` stands for the name of seat 0. */
  log?: string;
  events?: MatchEvent[];
  draw?: Picture;
  /** A key frame for a CodinGame jar's own viewer: its number, a line feed, and its JSON. */
  view?: string;
}

/** What a replay must know of a pack in order to open without it. */
export interface PackLabel {
  /** Names the pack by its content. Its images and a jar's viewer are found by this. */
  hash: string;
  name: string;
  limits: Limits;
  scoreUnit?: string;
  turnMs?: number;
}

/** All that an outside referee said. A browser can't run its rules, and shows this instead. */
export interface MatchRecord {
  pack: PackLabel;
  /** `steps[n]` follows turn n. */
  steps: RecordStep[];
  /** The first mistake in a picture. It costs that shape, and not the match. */
  drawingFlaw?: string;
  /** The map's attributes, if the referee told any. */
  map?: Values;
  /** The first attribute that was left out of them, and why. */
  mapFlaw?: string;
}

export function scoreWordsOf({ scoreUnit }: Pick<PackLabel, "scoreUnit">): ScoreWords {
  return scoreUnit ? { scoreUnit } : { scoreUnit: "points", oneScoreUnit: "point" };
}

/** Where the site, and `botladder view`, serve the files of a pack that a browser needs. */
export function packUrl(hash: string, file: string): string {
  return `/api/packs/${hash}/${file.split("/").map(encodeURIComponent).join("/")}`;
}

/** Among those files, the viewer of a CodinGame jar, and our page in it that shows a match. */
export const JAR_VIEWER = { folder: "viewer/", page: "botladder.html" };
