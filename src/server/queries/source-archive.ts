import { playerById, type User } from "../accounts/players";
import { type CsvRow, toCsv } from "../contests/csv";
import { findMember, teammatesIn } from "../contests/members";
import type { Store } from "../context";
import { type Author, authorsOn, hasEntrantSource, type Version } from "../copies/entrants";
import { type ZipEntry, zipStream } from "../copies/zip";
import { FolderNames, folderNameFor, pathNamer } from "../copies/zip-names";
import { listFiles } from "../submissions/source-files";
import { sourceLanguage } from "../submissions/sources";
import { fileReader } from "./source";
import { seeContest, seePlacings } from "./visibility";

const INDEX = "index.csv";
const COLUMNS = [
  ...["folder", "entrant", "reference", "members", "version", "sender", "time"],
  ...["language", "counts", "submission", "renamed"],
];

export interface Archive {
  fileName: string;
  mediaType: string;
  open(): ReadableStream<Uint8Array>;
}

interface Selection {
  authors: Author[];
  /** The submission that counts for each entrant who has a working bot. */
  counted: Map<number, number | null>;
  hasAllVersions: boolean;
}

/** An entrant whose bots never worked has none that counts, and their last try is worth a look. */
function chosenVersions({ playerId, versions }: Author, selection: Selection): Version[] {
  if (selection.hasAllVersions) return versions.toReversed();
  const counted = versions.filter(({ id }) => id === selection.counted.get(playerId));
  return counted.length > 0 ? counted : versions.slice(0, 1);
}

function entrantCells(store: Store, { ladderId, playerId }: Author): CsvRow {
  const teammates = teammatesIn(store, playerId).map(({ player, reference }) =>
    reference ? `${player.name} (${reference})` : player.name,
  );
  return {
    entrant: playerById(store, playerId).name,
    reference: findMember(store, ladderId, playerId)?.reference ?? null,
    members: teammates.join("; ") || null,
  };
}

function versionCells(
  store: Store,
  { playerId }: Author,
  version: Version,
  { counted }: Selection,
): CsvRow {
  return {
    version: version.version,
    sender: playerById(store, version.senderId ?? playerId).name,
    time: version.createdAt.toISOString(),
    language: sourceLanguage(store, version.sourceHash),
    counts: version.id === counted.get(playerId) ? "yes" : "no",
    submission: version.id,
  };
}

/** A bot is read whole before any of it is sent, since a slow download could outlast its source. */
async function readBot(
  store: Store,
  { sourceHash, createdAt: time }: Version,
  folder: string,
): Promise<{ entries: ZipEntry[]; renamed: string | null }> {
  const read = fileReader(store);
  const nameOf = pathNamer();
  const entries: ZipEntry[] = [];
  const changes: string[] = [];
  for (const { path } of listFiles(store, sourceHash)) {
    const name = nameOf(path);
    if (name !== path) changes.push(`${path} → ${name}`);
    entries.push({ path: `${folder}/${name}`, content: await read(sourceHash, path), time });
  }
  return { entries, renamed: changes.join("; ") || null };
}

async function* entriesOf(store: Store, selection: Selection): AsyncGenerator<ZipEntry> {
  const names = new FolderNames();
  const indexPath = names.claim(INDEX);
  const rows: CsvRow[] = [];
  for (const author of selection.authors) {
    const home = names.claim(folderNameFor(playerById(store, author.playerId).name));
    const entrant = entrantCells(store, author);
    for (const version of chosenVersions(author, selection)) {
      if (!hasEntrantSource(store, version.id)) continue;
      const folder = selection.hasAllVersions ? `${home}/v${version.version}` : home;
      const cells = versionCells(store, author, version, selection);
      const { entries, renamed } = await readBot(store, version, folder);
      rows.push({ folder, ...entrant, ...cells, renamed });
      yield* entries;
    }
  }
  yield { path: indexPath, content: Buffer.from(toCsv(COLUMNS, rows)), time: new Date() };
}

/** A zip with a folder for each entrant, and an index. It is made as it is read. */
export function sourceArchive(
  store: Store,
  organiser: User,
  { ladder: slug, versions }: { ladder: string; versions: "counted" | "all" },
): Archive {
  const ladder = seeContest(store, organiser, slug);
  const placings = seePlacings(store, ladder);
  const counted = new Map(placings.map(({ player, submissionId }) => [player.id, submissionId]));
  const hasAllVersions = versions === "all";
  // A team that was left empty has versions, and none that counts.
  const authors = authorsOn(store, ladder.id).filter(
    ({ playerId }) => hasAllVersions || counted.has(playerId),
  );
  const selection = { authors, counted, hasAllVersions };
  return {
    fileName: `${ladder.slug}-${hasAllVersions ? "all-versions" : "sources"}.zip`,
    mediaType: "application/zip",
    open: () => zipStream(entriesOf(store, selection)),
  };
}
