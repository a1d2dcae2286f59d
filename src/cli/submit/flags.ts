import type { RemoteFlags } from "../remote/flags";

export interface SubmitFlags extends RemoteFlags {
  ladder?: string;
  league?: "bronze";
  name?: string;
  note?: string;
  wait: boolean;
  json?: boolean;
}
