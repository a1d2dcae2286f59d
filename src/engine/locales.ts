/** Every game has a statement in this locale, and it rules where a translation differs. */
export const ENGLISH = "en";

/** A statement's locale is a bare language, so `fr-CA` and `fr_FR.UTF-8` both ask for `fr`. */
export function localeOfTag(tag: string): string {
  return tag.toLowerCase().replace(/[-_.@].*/s, "");
}

/** The first of a reader's wishes that a game can meet, or else English. */
export function chooseLocale(wishes: readonly string[], offered: readonly string[]): string {
  return wishes.map(localeOfTag).find((locale) => offered.includes(locale)) ?? ENGLISH;
}
