import type { MatchFlags } from "../local/flags";

export interface TuneFlags extends MatchFlags {
  /** Each as it was typed. */
  param: string[];
  matches: number;
  against?: string[];
  seats?: number;
  file?: string;
}
