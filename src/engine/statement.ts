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
 */
const FENCED_PART = /^<!-- (leagues|hints): (.+) -->\n([\s\S]*?)^<!-- end -->$/gm;

/** The parts of a statement that a reader in the given league should see. */
export function statementFor(statement: string, league: League): StatementPart[] {
  const parts: StatementPart[] = [];
  let position = 0;
  for (const match of statement.matchAll(FENCED_PART)) {
    const [whole, kind, list = "", markdown = ""] = match;
    parts.push({ markdown: statement.slice(position, match.index), isNew: false });
    const leagues = list.split(" ").map(parseRulesLeague);
    if (leagues.includes(rulesLeagueOf(league))) {
      parts.push({ markdown, isNew: kind === "leagues" && isUnlockedBy(league, leagues) });
    }
    position = match.index + whole.length;
  }
  parts.push({ markdown: statement.slice(position), isNew: false });
  return parts.filter(({ markdown }) => markdown.trim() !== "");
}

function isUnlockedBy(league: League, leagues: RulesLeague[]): boolean {
  return league !== "wood-2" && leagues.every((other) => !isAbove(league, other));
}

function parseRulesLeague(name: string): RulesLeague {
  const league = RULES_LEAGUES.find((known) => known === name);
  if (!league) throw new Error(`A statement names the unknown league "${name}"`);
  return league;
}
