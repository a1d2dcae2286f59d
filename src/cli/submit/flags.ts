import type { RemoteFlags } from "../remote/flags";

export interface SubmitFlags extends RemoteFlags {
  ladder?: string;
  league?: "bronze";
  wait: boolean;
  json?: boolean;
}
