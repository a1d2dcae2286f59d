import type { User } from "../accounts/players";
import { type CsvRow, type Download, toCsv } from "../contests/csv";
import { isBarred, type Member, peopleOf } from "../contests/members";
import type { Placing } from "../contests/placings";
import { type ContestPlace, rankPlacings } from "../contests/standings";
import { hasTeams } from "../contests/teams";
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

/** A person's row. One who is not competing has no part in their team's place. */
function standingsRow(person: Member, placing: Placing, entrantsPlace?: ContestPlace): CsvRow {
  const place = person.status === "competing" ? entrantsPlace : undefined;
  return {
    rank: place?.rank ?? null,
    player: person.player.name,
    reference: person.reference,
    league: place?.league ?? null,
    rating: rounded(place?.rating),
    finalStrength: rounded(place?.final?.strength),
    certainty: rounded(place?.final?.certainty),
    status: place ? "ranked" : whyUnranked({ ...placing, status: person.status }),
    team: placing.player.isTeam ? placing.player.name : null,
  };
}

function isListed({ status }: Member): boolean {
  return status !== "out-of-competition";
}

function standingsTable(store: Store, organiser: User, slug: string): Table {
  const ladder = seeContest(store, organiser, slug);
  const listed = seePlacings(store, ladder).filter(isListed);
  const ranked = rankPlacings(store, ladder, listed, seeFinal(store, ladder));
  const places = new Map(ranked.map((place) => [place.player.id, place]));
  const rankOrLast = ({ player }: Placing): number =>
    places.get(player.id)?.rank ?? listed.length + 1;
  const rows = listed
    .sort((a, b) => rankOrLast(a) - rankOrLast(b))
    .flatMap((placing) =>
      peopleOf(store, placing)
        .filter(isListed)
        .map((person) => standingsRow(person, placing, places.get(placing.player.id))),
    );
  return { columns: STANDINGS_COLUMNS, rows };
}

function marksTable(store: Store, organiser: User, slug: string): Table {
  const marks = classMarks(store, organiser, slug);
  if (marks?.status !== "over") throw new Refusal("conflict", "The marking has not finished.");
  const rows = marks.marks.map(({ player, reference, team, mark, percentages, status }) => {
    const byLeague = marks.leagues.map((league, index) => [league, percentages[index] ?? null]);
    return {
      player: player.name,
      reference,
      mark,
      ...Object.fromEntries(byLeague),
      status,
      team: team?.name ?? null,
    };
  });
  return { columns: ["player", "reference", "mark", ...marks.leagues, "status"], rows };
}

interface ExportRequest {
  ladder: string;
  table: "standings" | "marks";
  format: "csv" | "json";
}

/** Every person but those out of competition has a row, whose status says why it may be empty. */
export function exportContest(
  store: Store,
  organiser: User,
  { ladder, table, format }: ExportRequest,
): Download {
  const whole = (table === "marks" ? marksTable : standingsTable)(store, organiser, ladder);
  const { columns, rows } = hasTeams(seeContest(store, organiser, ladder).contest)
    ? { ...whole, columns: [...whole.columns, "team"] }
    : { ...whole, rows: whole.rows.map(({ team: _team, ...row }) => row) };
  const fileName = `${ladder}-${table}.${format}`;
  return format === "csv"
    ? { fileName, mediaType: "text/csv", text: toCsv(columns, rows) }
    : { fileName, mediaType: "application/json", text: JSON.stringify(rows, null, 2) };
}
