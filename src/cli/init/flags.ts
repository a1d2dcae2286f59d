import type { RulesLeague } from "@/engine";
import type { LanguageId } from "@/runner/language-ids";

export interface InitFlags {
  language: LanguageId;
  league: RulesLeague;
  json?: boolean;
}
