import { findLanguage } from "../languages";
import type { LanguageId } from "../source";

export interface BuildError {
  /** Counted from 1. Columns are left out, since each compiler counts tabs and accents its own way. */
  line: number;
  message: string;
}

const MOST_ERRORS = 50;

/** The errors that a build log places in a bot of one file, from the top of the file down. */
export function parseBuildLog(language: LanguageId, log: string): BuildError[] {
  const pattern = findLanguage(language)?.errorPattern;
  const errors = new Map<string, BuildError>();
  for (const { groups } of pattern ? log.matchAll(new RegExp(pattern, "gm")) : []) {
    const { line = "", message = "" } = groups ?? {};
    errors.set(`${line} ${message}`, { line: Number(line), message });
  }
  return [...errors.values()].slice(0, MOST_ERRORS).sort((a, b) => a.line - b.line);
}
