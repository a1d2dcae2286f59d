// How statements are named, in a built-in's folder and in a pack alike.
import { ENGLISH, localeOfTag } from "@/engine";

const STATEMENT_FILE = /^statement(?:\.([a-z]{2}))?\.md$/;

export function statementFiles(paths: readonly string[]): string[] {
  return paths.filter((path) => STATEMENT_FILE.test(path));
}

/** English, and then each locale that has a translation among these files. */
export function localesAmong(paths: readonly string[]): string[] {
  const translated = paths.flatMap((path) => STATEMENT_FILE.exec(path)?.[1] ?? []);
  return [...new Set([ENGLISH, ...translated.sort()])];
}

/** The translation, if it is among these files, or else the English statement. */
export function statementFileIn(paths: readonly string[], locale = ""): string {
  const translation = `statement.${localeOfTag(locale)}.md`;
  return statementFiles(paths).includes(translation) ? translation : "statement.md";
}
