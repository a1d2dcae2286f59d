import type { DataFlags } from "../lab/flags";
import type { MatchFlags } from "../local/flags";

export interface CompareFlags extends MatchFlags, DataFlags {
  maxMatches: number;
  against?: string[];
  seats?: number;
  replay?: string;
  elo0?: number;
  elo1?: number;
  file?: string;
}
