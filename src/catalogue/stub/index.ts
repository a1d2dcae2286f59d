// Starters from a stub, which describes a game's input and output. docs/stubs.md has the language.
import type { LanguageId } from "@/runner/language-ids";
import type { Dialect } from "./dialect";
import { c } from "./dialects/c";
import { cpp } from "./dialects/cpp";
import { csharp } from "./dialects/csharp";
import { go } from "./dialects/go";
import { java } from "./dialects/java";
import { javascript, typescript } from "./dialects/javascript";
import { python } from "./dialects/python";
import { rust } from "./dialects/rust";
import { writeStarter } from "./starter";
import type { Stub } from "./syntax";

export { parseStub } from "./parse";
export type { Stub };

const DIALECTS: Record<LanguageId, Dialect> = {
  c,
  cpp,
  csharp,
  go,
  java,
  javascript,
  python,
  rust,
  typescript,
};

export function starterFromStub(stub: Stub, language: LanguageId): string {
  return writeStarter(stub, DIALECTS[language]);
}
