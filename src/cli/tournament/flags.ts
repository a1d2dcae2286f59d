import type { TournamentFormat } from "@/ranking";
import type { MatchFlags } from "../local/flags";

export interface TournamentFlags extends MatchFlags {
  format: TournamentFormat;
  bestOf: number;
  rounds?: number;
}
