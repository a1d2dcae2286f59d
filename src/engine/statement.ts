import { ALL_LEAGUES, isAbove, isLeague, type League } from "./leagues";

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
 *
 * In a translation, `<!-- news: LEAGUE -->` opens that league's `news`, which a promotion shows.
 */
const FENCED_PART = /^<!-- (leagues|hints|beating|news): (.+) -->\n([\s\S]*?)^<!-- end -->$/gm;

/** Stands for the rival in a league whose gate is a solo trial. */
export const TRIAL = "trial";

/**
 * The parts of a statement that a reader should see who is in that league, and has that rival.
 * Nothing is new in the game's `lowest` league.
 */
export function statementFor(
  statement: string,
  league: League,
  rival?: string,
  lowest: League = "wood-2",
): StatementPart[] {
  const fenced = [...statement.matchAll(FENCED_PART)];
  const told = leagueAsTold(league, fenced.flatMap(leaguesOfFence));
  const parts: StatementPart[] = [];
  let position = 0;
  for (const match of fenced) {
    const [whole, kind, list = "", markdown = ""] = match;
    parts.push({ markdown: statement.slice(position, match.index), isNew: false });
    const leagues = leaguesOfFence(match);
    if (kind === "beating" && list === rival) parts.push({ markdown, isNew: false });
    if (leagues.includes(told)) {
      const isUnlocked = league !== lowest && leagues.every((other) => !isAbove(league, other));
      parts.push({ markdown, isNew: kind === "leagues" && isUnlocked });
    }
    position = match.index + whole.length;
  }
  parts.push({ markdown: statement.slice(position), isNew: false });
  return parts.filter(({ markdown }) => markdown.trim() !== "");
}

/** A part that is shown alone: the hint on the rival of this name, or the news of that league. */
export interface Excerpt {
  kind: "beating" | "news";
  name: string;
  /** Less any heading. A hint is Markdown, and news is plain text. */
  text: string;
}

export function excerptsOf(statement: string): Excerpt[] {
  return [...statement.matchAll(FENCED_PART)].flatMap(([, kind, name = "", text = ""]) =>
    kind === "beating" || kind === "news" ? { kind, name, text: text.replace(/^#.*\n+/, "") } : [],
  );
}

/** The statement's hint on how to beat a rival, if it has one. */
export function hintOn(statement: string, rival?: string): string | undefined {
  return excerptsOf(statement).find(({ kind, name }) => kind === "beating" && name === rival)?.text;
}

/** A league above Bronze that no fence names reads as the one below it. */
function leagueAsTold(league: League, named: League[]): League {
  const told = ALL_LEAGUES.filter((other) => !isAbove(other, "bronze") || named.includes(other));
  return told.findLast((other) => !isAbove(other, league)) ?? league;
}

function leaguesOfFence([, kind, list = ""]: RegExpMatchArray): League[] {
  if (kind === "beating" || kind === "news") return [];
  return list.split(" ").map((name) => {
    if (!isLeague(name)) throw new Error(`A statement names the unknown league "${name}"`);
    return name;
  });
}
