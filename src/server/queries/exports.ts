import { stringify } from "csv-stringify/sync";
import type { User } from "../accounts/players";
import { contestBySlug } from "../contests/members";
import type { Store } from "../context";
import { Refusal } from "../refusal";
import { classMarks, membersOf } from "./classroom";
import { contestResults } from "./results";

type Row = Record<string, string | number | null>;

export interface Download {
  fileName: string;
  mediaType: string;
  text: string;
}

/**
 * The byte order mark makes a spreadsheet read accents rightly. A cell that would be taken for a
 * formula gets an apostrophe before it; numbers, the negative ones too, stay numbers.
 */
export function toCsv(columns: string[], rows: Row[]): string {
  const string = (text: string): string =>
    /^[\s]*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text;
  return stringify(rows, {
    columns,
    header: true,
    bom: true,
    quoted_string: true,
    record_delimiter: "windows",
    cast: { string },
  });
}

function rounded(value: number | null | undefined): number | null {
  return typeof value === "number" ? Math.round(value * 1000) / 1000 : null;
}

interface Table {
  columns: string[];
  rows: Row[];
}

function standingsTable(store: Store, organiser: User, slug: string): Table {
  const members = membersOf(store, contestBySlug(store, slug));
  const { places } = contestResults(store, organiser, slug);
  const rows = members
    .map(({ player, reference }) => {
      const {
        rank = null,
        league = null,
        rating,
        final,
      } = places.find((it) => it.player.id === player.id) ?? {};
      const fit = { finalStrength: rounded(final?.strength), certainty: rounded(final?.certainty) };
      return { rank, player: player.name, reference, league, rating: rounded(rating), ...fit };
    })
    .sort((a, b) => (a.rank ?? members.length + 1) - (b.rank ?? members.length + 1));
  return {
    columns: ["rank", "player", "reference", "league", "rating", "finalStrength", "certainty"],
    rows,
  };
}

function marksTable(store: Store, slug: string): Table {
  const marks = classMarks(store, slug);
  if (marks?.status !== "over") throw new Refusal("conflict", "The marking has not finished.");
  const rows = marks.marks.map(({ player, reference, mark, percentages }) => {
    const byLeague = Object.fromEntries(
      marks.leagues.map((league, index) => [league, percentages[index] ?? 0]),
    );
    return { player: player.name, reference, mark, ...byLeague };
  });
  return { columns: ["player", "reference", "mark", ...marks.leagues], rows };
}

/** Every member has a row, those who never had a working bot too. */
export function exportContest(
  store: Store,
  organiser: User,
  {
    ladder,
    table,
    format,
  }: { ladder: string; table: "standings" | "marks"; format: "csv" | "json" },
): Download {
  const { columns, rows } =
    table === "marks" ? marksTable(store, ladder) : standingsTable(store, organiser, ladder);
  const fileName = `${ladder}-${table}.${format}`;
  return format === "csv"
    ? { fileName, mediaType: "text/csv", text: toCsv(columns, rows) }
    : { fileName, mediaType: "application/json", text: JSON.stringify(rows, null, 2) };
}
