import type { User } from "../accounts/players";
import { type CsvRow, type Download, toCsv } from "../contests/csv";
import { isBarred } from "../contests/members";
import type { Placing } from "../contests/placings";
import { type ContestPlace, rankPlacings } from "../contests/standings";
import type { Store } from "../context";
import { Refusal } from "../refusal";
import { classMarks } from "./classroom";
import { seeContest, seeFinal, seePlacings } from "./visibility";

interface Table {
  columns: string[];
  rows: CsvRow[];
}

const STANDINGS_COLUMNS = [
  "rank",
  "player",
  "reference",
  "league",
  "rating",
  "finalStrength",
  "certainty",
  "status",
];

function rounded(value: number | null | undefined): number | null {
  return typeof value === "number" ? Math.round(value * 1000) / 1000 : null;
}

function whyUnranked({ status, absence }: Placing): string {
  if (isBarred(status)) return status;
  return absence ? "disabled" : "no-working-bot";
}

function standingsRow(placing: Placing, place?: ContestPlace): CsvRow {
  return {
    rank: place?.rank ?? null,
    player: placing.player.name,
    reference: placing.reference,
    league: place?.league ?? null,
    rating: rounded(place?.rating),
    finalStrength: rounded(place?.final?.strength),
    certainty: rounded(place?.final?.certainty),
    status: place ? "ranked" : whyUnranked(placing),
  };
}

function standingsTable(store: Store, organiser: User, slug: string): Table {
  const ladder = seeContest(store, organiser, slug);
  const listed = seePlacings(store, ladder).filter(({ status }) => status !== "out-of-competition");
  const ranked = rankPlacings(store, ladder, listed, seeFinal(store, ladder));
  const places = new Map(ranked.map((place) => [place.player.id, place]));
  const rankOrLast = ({ player }: Placing): number =>
    places.get(player.id)?.rank ?? listed.length + 1;
  const rows = listed
    .sort((a, b) => rankOrLast(a) - rankOrLast(b))
    .map((placing) => standingsRow(placing, places.get(placing.player.id)));
  return { columns: STANDINGS_COLUMNS, rows };
}

function marksTable(store: Store, organiser: User, slug: string): Table {
  const marks = classMarks(store, organiser, slug);
  if (marks?.status !== "over") throw new Refusal("conflict", "The marking has not finished.");
  const rows = marks.marks.map(({ player, reference, mark, percentages, status }) => {
    const byLeague = marks.leagues.map((league, index) => [league, percentages[index] ?? null]);
    return { player: player.name, reference, mark, ...Object.fromEntries(byLeague), status };
  });
  return { columns: ["player", "reference", "mark", ...marks.leagues, "status"], rows };
}

interface ExportRequest {
  ladder: string;
  table: "standings" | "marks";
  format: "csv" | "json";
}

/** Every member but those out of competition has a row, whose status says why it may be empty. */
export function exportContest(
  store: Store,
  organiser: User,
  { ladder, table, format }: ExportRequest,
): Download {
  const { columns, rows } = (table === "marks" ? marksTable : standingsTable)(
    store,
    organiser,
    ladder,
  );
  const fileName = `${ladder}-${table}.${format}`;
  return format === "csv"
    ? { fileName, mediaType: "text/csv", text: toCsv(columns, rows) }
    : { fileName, mediaType: "application/json", text: JSON.stringify(rows, null, 2) };
}
