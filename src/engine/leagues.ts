/** The leagues of the built-in games, from the bottom of a ladder to its top. */
export const LEAGUES = ["wood-2", "wood-1", "bronze", "silver", "gold", "legend"] as const;
/** Every league that a game may have. One imported from CodinGame can need the lower woods. */
export const ALL_LEAGUES = ["wood-4", "wood-3", ...LEAGUES] as const;

export type League = (typeof ALL_LEAGUES)[number];

/** The leagues that built-in rules tell apart. To them, those above are `bronze`. */
export const RULES_LEAGUES = ["wood-2", "wood-1", "bronze"] as const;
export type RulesLeague = (typeof RULES_LEAGUES)[number];

export const LEAGUE_NAMES: Readonly<Record<League, string>> = {
  "wood-4": "Wood 4",
  "wood-3": "Wood 3",
  "wood-2": "Wood 2",
  "wood-1": "Wood 1",
  bronze: "Bronze",
  silver: "Silver",
  gold: "Gold",
  legend: "Legend",
};

export function isLeague(text: string): text is League {
  return ALL_LEAGUES.some((league) => league === text);
}

export function rulesLeagueOf(league: League): RulesLeague {
  return RULES_LEAGUES.findLast((other) => !isAbove(other, league)) ?? "wood-2";
}

export function isAbove(league: League, other: League): boolean {
  return compareLeagues(league, other) > 0;
}

/** Sorts the lowest first. */
export function compareLeagues(league: League, other: League): number {
  return ALL_LEAGUES.indexOf(league) - ALL_LEAGUES.indexOf(other);
}

export function higherLeague(first: League, second: League): League {
  return isAbove(first, second) ? first : second;
}

export function leagueAbove(league: League): League | undefined {
  return ALL_LEAGUES[ALL_LEAGUES.indexOf(league) + 1];
}
