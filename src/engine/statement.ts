import { isAbove, type League, RULES_LEAGUES, type RulesLeague, rulesLeagueOf } from "./leagues";

export interface StatementPart {
  markdown: string;
  /** Whether the reader's league is the one that unlocks this part. */
  isNew: boolean;
}

/**
 * A statement is Markdown in which comments fence off the parts that depend on the league:
 * `<!-- leagues: wood-1 bronze -->` opens one, on a line of its own, and `<!-- end -->` closes it.
 * A part that gives advice and not rules opens with `hints:`, and is never marked as new.
 *
 * `<!-- beating: NAME -->` opens the hint on one boss, on the champion or on the `trial`. It goes by
 * name and not by league, since a contest keeps its bosses when a release moves them.
 */
const FENCED_PART = /^<!-- (leagues|hints|beating): (.+) -->\n([\s\S]*?)^<!-- end -->$/gm;

/** Stands for the rival in a league whose gate is a solo trial. */
export const TRIAL = "trial";

/** The parts of a statement that a reader should see who is in that league, and has that rival. */
export function statementFor(statement: string, league: League, rival?: string): StatementPart[] {
  const parts: StatementPart[] = [];
  let position = 0;
  for (const match of statement.matchAll(FENCED_PART)) {
    const [whole, kind, list = "", markdown = ""] = match;
    parts.push({ markdown: statement.slice(position, match.index), isNew: false });
    const leagues = kind === "beating" ? [] : list.split(" ").map(parseRulesLeague);
    if (kind === "beating" && list === rival) parts.push({ markdown, isNew: false });
    if (leagues.includes(rulesLeagueOf(league))) {
      parts.push({ markdown, isNew: kind === "leagues" && isUnlockedBy(league, leagues) });
    }
    position = match.index + whole.length;
  }
  parts.push({ markdown: statement.slice(position), isNew: false });
  return parts.filter(({ markdown }) => markdown.trim() !== "");
}

/** The statement's hint on how to beat a rival, if it has one, less any heading. */
export function hintOn(statement: string, rival?: string): string | undefined {
  const parts = [...statement.matchAll(FENCED_PART)];
  return parts
    .find(([, kind, name]) => kind === "beating" && name === rival)?.[3]
    ?.replace(/^#.*\n+/, "");
}

function isUnlockedBy(league: League, leagues: RulesLeague[]): boolean {
  return league !== "wood-2" && leagues.every((other) => !isAbove(league, other));
}

function parseRulesLeague(name: string): RulesLeague {
  const league = RULES_LEAGUES.find((known) => known === name);
  if (!league) throw new Error(`A statement names the unknown league "${name}"`);
  return league;
}
