import path from "node:path";
import { LANGUAGE_IDS, type LanguageId } from "../language-ids";
import { LANGUAGES } from "../languages";

/** What gives a language away, in the order tried: C++ also looks like C, and TypeScript like JS. */
const GIVEAWAYS = {
  cpp: /^[ \t]*(?:#[ \t]*include[ \t]*<(?:\w+|bits\/stdc\+\+\.h)>|using namespace \w+;)/m,
  c: /^[ \t]*#[ \t]*include[ \t]*[<"]/m,
  go: /^func main\(\)/m,
  rust: /^(?:pub )?fn main\(\)/m,
  csharp: /^using System\b|\bConsole\.(?:Read|Write)Line\(/m,
  java: /^import java\.|\bSystem\.(?:in|out)\b/m,
  typescript: /\b(?:const|let|var) \w+ ?: ?(?:number|string|boolean)\b/,
  javascript: /^#!.*\bnode\b|\bconsole\.log\(|\bprocess\.std(?:in|out)\b/m,
  python: /^#!.*\bpython|^(?:import \w+(?:, \w+)*|while True:)$|\b(?:input\(\)|sys\.stdin\b)/m,
};

export function languageOfName(file: string): LanguageId | undefined {
  const extension = path.posix.extname(file).toLowerCase();
  return LANGUAGE_IDS.find((id) => LANGUAGES[id].extensions.includes(extension));
}

/** A file's language by its name or, for a name such as `bot.txt`, by its text. */
export function detectLanguage(file: string, text: string): LanguageId | undefined {
  // To Unix `.C` is C++, and to Windows it is C.
  if (file.endsWith(".C") && GIVEAWAYS.cpp.test(text)) return "cpp";
  const plainName = file.replace(/\.txt$/i, "");
  const named = languageOfName(plainName);
  // Any other extension tells of a language that we don't run, whose code may look like ours.
  if (named || (plainName === file && path.posix.extname(file) !== "")) return named;
  const [giveaway] = Object.entries(GIVEAWAYS).find(([, sign]) => sign.test(text)) ?? [];
  return LANGUAGE_IDS.find((id) => id === giveaway);
}

export function usualExtensions(): string {
  return LANGUAGE_IDS.map((id) => LANGUAGES[id].extensions[0]).join(", ");
}
