import type { League } from "@/engine";
import type { LanguageId } from "@/runner/source";

import type { RemoteFlags } from "../remote/flags";

export interface InitFlags extends RemoteFlags {
  language: LanguageId;
  league?: League;
  locale?: string;
  ladder?: string;
  json?: boolean;
}
