import path from "node:path";
import { allLanguages } from "../languages";
import { BUILT_IN_LANGUAGES } from "../languages/built-in";
import type { LanguageId } from "../source";

function languageOfText(text: string): LanguageId | undefined {
  return BUILT_IN_LANGUAGES.find(({ signs }) => signs.language?.test(text))?.id;
}

export function languageOfName(file: string): LanguageId | undefined {
  const extension = path.posix.extname(file).toLowerCase();
  return allLanguages().find(({ extensions }) => extensions.includes(extension))?.id;
}

/** A file's language by its name or, for a name such as `bot.txt`, by its text. */
export function detectLanguage(file: string, text: string): LanguageId | undefined {
  // To Unix `.C` is C++, and to Windows it is C.
  if (file.endsWith(".C") && languageOfText(text) === "cpp") return "cpp";
  const plainName = file.replace(/\.txt$/i, "");
  const named = languageOfName(plainName);
  // Any other extension tells of a language that we don't run, whose code may look like ours.
  if (named || (plainName === file && path.posix.extname(file) !== "")) return named;
  return languageOfText(text);
}

export function usualExtensions(): string {
  return allLanguages()
    .map(({ extensions }) => extensions[0])
    .join(", ");
}
