/** Every league, from the bottom of a ladder to its top. */
export const LEAGUES = ["wood-2", "wood-1", "bronze", "silver", "gold", "legend"] as const;
export type League = (typeof LEAGUES)[number];

/** The leagues that a referee and a statement tell apart. To them, those above are `bronze`. */
export const RULES_LEAGUES = ["wood-2", "wood-1", "bronze"] as const;
export type RulesLeague = (typeof RULES_LEAGUES)[number];

export const LEAGUE_NAMES: Readonly<Record<League, string>> = {
  "wood-2": "Wood 2",
  "wood-1": "Wood 1",
  bronze: "Bronze",
  silver: "Silver",
  gold: "Gold",
  legend: "Legend",
};

export function isLeague(text: string): text is League {
  return LEAGUES.some((league) => league === text);
}

export function rulesLeagueOf(league: League): RulesLeague {
  return league === "wood-2" || league === "wood-1" ? league : "bronze";
}

export function isAbove(league: League, other: League): boolean {
  return LEAGUES.indexOf(league) > LEAGUES.indexOf(other);
}

export function higherLeague(first: League, second: League): League {
  return isAbove(first, second) ? first : second;
}

export function leagueAbove(league: League): League | undefined {
  return LEAGUES[LEAGUES.indexOf(league) + 1];
}
