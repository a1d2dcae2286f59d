import type { League } from "@/engine";
import type { RemoteFlags } from "../remote/flags";

export interface LeaderboardFlags extends RemoteFlags {
  league?: League;
  all?: boolean;
  ladder?: string;
  search?: string;
  page?: number;
  json?: boolean;
}
