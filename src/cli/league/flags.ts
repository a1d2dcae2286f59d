import type { DataFlags } from "../lab/flags";
import type { MatchFlags } from "../local/flags";

export const USUAL_MATCHES = 200;

export interface LeagueFlags extends MatchFlags, DataFlags {
  file?: string;
  matches?: number;
  seats?: number;
  bot?: string;
  name?: string;
  note?: string;
  retire?: string[];
  checkOut?: string;
  watch?: boolean;
  open?: boolean;
  port: number;
}
