import type { League } from "@/engine";
import type { LanguageId } from "@/runner/language-ids";

export interface InitFlags {
  language: LanguageId;
  league: League;
  json?: boolean;
}
