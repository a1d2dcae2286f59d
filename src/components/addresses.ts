type Query = Record<string, string | number | null | undefined>;

/** A path with a query string, less the values that are empty. */
export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  return pairs.length === 0 ? path : `${path}?${new URLSearchParams(pairs)}`;
}

/** A game and one of its ladders. The standing ladder has the game's own name. */
interface OnLadder {
  game: string;
  ladder: string;
}

/** What `?ladder=` must say to mean this ladder: nothing, for a standing one. */
export function contestSlug({ game, ladder }: OnLadder): string | undefined {
  return ladder === game ? undefined : ladder;
}

/** One of a game's pages, such as "/leaderboard", on the given ladder. */
export function gamePath(on: OnLadder, tab = "", query: Query = {}): string {
  return withQuery(`/games/${on.game}${tab}`, { ladder: contestSlug(on), ...query });
}

export function replayUrl(matchId: number): string {
  return `/api/v1/matches/${matchId}/replay`;
}

const HERE = "http://here.invalid";

/** Where to go after signing in: the given address if it is on this site, and else home. */
export function localPath(address: string): string {
  if (!address.startsWith("/") || !URL.canParse(address, HERE)) return "/";
  const { origin, pathname, search, hash } = new URL(address, HERE);
  // A browser would read a path that starts with two slashes as a host.
  return origin === HERE && !pathname.startsWith("//") ? pathname + search + hash : "/";
}

/** Whether an address leads each user to their own computer. */
export function isLoopbackAddress(address: string): boolean {
  return /^https?:\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])([:/]|$)/i.test(address);
}
