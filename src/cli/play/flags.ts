import type { MatchFlags } from "../local/flags";

export interface PlayFlags extends MatchFlags {
  matches: number;
  replay?: string;
  batch?: boolean;
  delay: number;
}
