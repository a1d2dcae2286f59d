import type { TemplateLanguage } from "@/catalogue/template/languages";

export interface GameInitFlags {
  language: TemplateLanguage;
  json?: boolean;
}

export interface GameCheckFlags {
  json?: boolean;
}

export interface GameImportFlags {
  config: string;
  json?: boolean;
}
