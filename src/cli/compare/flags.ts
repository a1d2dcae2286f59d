import type { MatchFlags } from "../local/flags";

export interface CompareFlags extends MatchFlags {
  maxMatches: number;
  against?: string[];
  seats?: number;
  replay?: string;
}
