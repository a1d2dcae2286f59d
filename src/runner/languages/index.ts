import type { LanguageId } from "../source";
import type { Toolchain } from "../toolchains/toolchain";
import { readAddedLanguages } from "./added";
import { BUILT_IN_LANGUAGES } from "./built-in";
import type { Language } from "./language";

let known: Language[] | undefined;

/** The built-in ones by id, and then those that this machine's settings add. */
export function allLanguages(): readonly Language[] {
  known ??= [
    ...BUILT_IN_LANGUAGES.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
    ...readAddedLanguages(BUILT_IN_LANGUAGES),
  ];
  return known;
}

/** Says whether any of them was new. */
export function learnLanguages(languages: readonly Language[]): boolean {
  const unknown = languages.filter(({ id }) => !findLanguage(id));
  known = [...allLanguages(), ...unknown];
  return unknown.length > 0;
}

export function languageIds(): LanguageId[] {
  return allLanguages().map(({ id }) => id);
}

/** A stored bot may be in a language whose settings file has since been removed. */
export function findLanguage(id: LanguageId): Language | undefined {
  return allLanguages().find((language) => language.id === id);
}

export function languageOf(id: LanguageId): Language {
  const language = findLanguage(id);
  if (language) return language;
  throw new Error(`This machine has no settings file for the language "${id}".`);
}

const found = new Map<LanguageId, Toolchain>();

/** Searches on first use. A miss is not remembered, so a new install needs no restart. */
export async function findToolchain(id: LanguageId): Promise<Toolchain | undefined> {
  const toolchain = found.get(id) ?? (await languageOf(id).find());
  if (toolchain) found.set(id, toolchain);
  return toolchain;
}
