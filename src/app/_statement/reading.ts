import Negotiator from "negotiator";
import { cookies, headers } from "next/headers";
import { cache } from "react";
import { api } from "@/api/server";
import { chooseLocale } from "@/engine";

export const LOCALE_COOKIE = "botladder-locale";

/** The locale in which the reader gets a game's statement, and all that they could choose. */
export interface Reading {
  locale: string;
  choices: { locale: string; name: string }[];
}

export const readingOf = cache(async (game: string, ladder: string): Promise<Reading> => {
  const offered = await (await api()).games.locales({ game, ladder });
  return {
    locale: chooseLocale(await readersWishes(), offered),
    choices: offered.map((locale) => ({ locale, name: ownNameOf(locale) })),
  };
});

/** What they chose with the switch, and then their browser's languages, the best liked first. */
async function readersWishes(): Promise<string[]> {
  const chosen = (await cookies()).get(LOCALE_COOKIE)?.value;
  const accepted = new Negotiator({ headers: Object.fromEntries(await headers()) }).languages();
  return chosen ? [chosen, ...accepted] : accepted;
}

/** A reader looks for their language under the name that it gives itself. */
function ownNameOf(locale: string): string {
  const name = new Intl.DisplayNames([locale, "en"], { type: "language" }).of(locale) ?? locale;
  return name.charAt(0).toLocaleUpperCase(locale) + name.slice(1);
}
