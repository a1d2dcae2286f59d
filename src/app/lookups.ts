import { TRPCError } from "@trpc/server";
import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { api } from "@/api/server";
import type { ContestView, GameTitle, LadderOverview, User } from "@/api/types";
import { isLoopbackAddress, withQuery } from "@/components/addresses";
import { type PageProps, queryText } from "./query";

// What more than one part of a page asks for. Each is fetched once a request.

export const currentUser = cache(async () => (await api()).accounts.me());

export const capabilities = cache(async () => (await api()).site.capabilities());

const gameTitles = cache(async () => (await api()).games.titles());

export async function gameName(id: string): Promise<string> {
  return (await gameTitles()).find((game) => game.id === id)?.name ?? id;
}

export async function shownGames(): Promise<GameTitle[]> {
  return (await gameTitles()).filter(({ isHidden }) => !isHidden);
}

export function isRefused(error: unknown, ...codes: TRPCError["code"][]): boolean {
  return error instanceof TRPCError && codes.includes(error.code);
}

/** Sends a player who is no member of a private contest to the page that asks for its code. */
function orJoin(slug: string, lookup: Promise<LadderOverview>): Promise<LadderOverview> {
  return lookup.catch((error: unknown) => {
    if (isRefused(error, "FORBIDDEN")) redirect(`/contests/${slug}/join`);
    throw error;
  });
}

const findLadder = cache(async (game: string, ladder: string) =>
  orNotFound(orJoin(ladder, (await api()).games.overview({ game, ladder }))),
);

/** A standing ladder is named as its game is, so both ways of asking for it share one answer. */
export function ladderOf(game: string, ladder = game): Promise<LadderOverview> {
  return findLadder(game, ladder);
}

/** The ladder that one of a game's pages is about: `?ladder=`, or else the standing one. */
export async function pageLadder({
  params,
  searchParams,
}: PageProps<"game">): Promise<LadderOverview> {
  return ladderOf((await params).game, queryText((await searchParams).ladder) || undefined);
}

export type Contest = LadderOverview & { contest: ContestView };

export function isContest(ladder: LadderOverview): ladder is Contest {
  return ladder.contest !== null;
}

export const contestOf = cache(async (slug: string): Promise<Contest> => {
  const lookup = (await api()).contests.get({ ladder: slug }).catch((error: unknown) => {
    if (isRefused(error, "UNAUTHORIZED"))
      redirect(withQuery("/sign-in", { next: `/contests/${slug}` }));
    throw error;
  });
  const ladder = await orNotFound(orJoin(slug, lookup));
  return isContest(ladder) ? ladder : notFound();
});

/** The site's address, as the user's browser knows it. */
export async function siteOrigin(): Promise<string> {
  const request = await headers();
  return `${request.get("x-forwarded-proto")}://${request.get("x-forwarded-host")}`;
}

/** The address to hand out. An organiser at the server's own keyboard may be on `localhost`. */
export async function originForPlayers(): Promise<string> {
  const origin = await siteOrigin();
  return isLoopbackAddress(origin) ? (await api()).console.siteUrl() : origin;
}

type WrittenIn = { language: string; isErased: boolean };

/** The first release did not keep the language of a bot whose source it erased. */
export async function botLanguages(): Promise<(bot: WrittenIn) => string> {
  const { languages } = await capabilities();
  return ({ language, isErased }) =>
    isErased ? "Source erased" : (languages.find(({ id }) => id === language)?.name ?? language);
}

export async function languageOfBot(bot: WrittenIn): Promise<string> {
  return (await botLanguages())(bot);
}

/** Sends a visitor to sign in, and then back to `path`. */
export async function requireUser(path: string): Promise<User> {
  return (await currentUser()) ?? redirect(withQuery("/sign-in", { next: path }));
}

/** For a page that shows every ladder, of which a private site shows a visitor none. */
export async function requireAdmission(path: string): Promise<void> {
  if ((await capabilities()).isPrivate) await requireUser(path);
}

/** Sends a player to the console's first page, which tells them that it is not for them. */
export async function requireOrganiser(path: string): Promise<User> {
  const user = await requireUser(path);
  return user.isOrganiser ? user : redirect("/organiser");
}

/** Null if the address names nothing, nothing for a visitor, or a thing in a way that the API refuses. */
export async function orNull<Found>(lookup: Promise<Found>): Promise<Found | null> {
  try {
    return await lookup;
  } catch (error) {
    if (isRefused(error, "NOT_FOUND", "BAD_REQUEST", "UNAUTHORIZED")) return null;
    throw error;
  }
}

export async function orNotFound<Found>(lookup: Promise<Found>): Promise<Found> {
  return (await orNull(lookup)) ?? notFound();
}
