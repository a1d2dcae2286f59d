// Takes a pack from a folder, an archive or a bare CodinGame jar, and finds what is wrong with it.
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { listedLeagues, MOST_SEATS, type Parsed, range } from "@/engine";
import { languageIds } from "@/runner/languages";
import { archiveFormatOf, readArchive } from "@/runner/reading/archive";
import { wrapperOf } from "@/runner/reading/assemble";
import { BadSource } from "@/runner/reading/bad-source";
import { readFolder } from "@/runner/reading/folder";
import { MAX_PACK_BYTES, megabytes } from "@/runner/reading/limits";
import { PACK_RULES, readListed } from "@/runner/reading/listing";
import type { SourceFile } from "@/runner/source";
import { checkJar } from "../codingame/jar";
import { checkImages } from "./assets";
import { BadPack, packFilesOf } from "./files";
import { GAME_JSON, readGameJson } from "./game-json";
import { kitOfPack, type PackKit } from "./pack-kit";
import { checkStatements } from "./statement";

export interface PackUpload {
  name: string;
  bytes: Uint8Array;
  /** For a bare jar, which does not say how many it takes. Any count, unless given. */
  seats?: number[];
}

/** What a ladder takes a bare jar to seat, unless it is told. */
export const USUAL_JAR_SEATS = [2];

export function isJarName(name: string): boolean {
  return /\.jar$/i.test(name);
}

/** It rejects if the system won't let it read. */
export async function packFromPath(place: string, seats?: number[]): Promise<Parsed<PackKit>> {
  if ((await stat(place)).isDirectory()) return opened(readFolder(place, PACK_RULES));
  if (path.basename(place) === GAME_JSON) return packFromPath(path.dirname(place));
  // This reads one byte past the limit at most, which is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(place, { end: MAX_PACK_BYTES }));
  return packFromUpload({ name: path.basename(place), bytes, seats });
}

export function packFromUpload(upload: PackUpload): Promise<Parsed<PackKit>> {
  return opened(filesOfUpload(upload));
}

/** For files that are not on a disk yet. They are held to the limits of a folder. */
export function packFromFiles(files: readonly SourceFile[]): Promise<Parsed<PackKit>> {
  const listed = files.map(({ path, content }) => ({
    path,
    size: content.length,
    read: async () => content,
  }));
  return opened(readListed(listed, PACK_RULES));
}

async function filesOfUpload(upload: PackUpload): Promise<SourceFile[]> {
  const { name, bytes } = upload;
  if (bytes.length > MAX_PACK_BYTES) {
    throw new BadPack(`It is over the limit of ${megabytes(MAX_PACK_BYTES)} for a pack.`);
  }
  if (isJarName(name)) return filesOfBareJar(upload);
  const format = archiveFormatOf(bytes);
  if (!format) throw new BadPack("A game is a pack's folder, zip or tar, or a CodinGame .jar.");
  const files = await readArchive(format, bytes, PACK_RULES);
  const { length } = wrapperOf(files);
  return files.map((file) => ({ ...file, path: file.path.slice(length) }));
}

/** An id for a game that has only a name: "Spring Challenge" gives "spring-challenge". */
export function idFromName(name: string): string {
  const words = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().slice(0, 40);
  return words.match(/[a-z0-9]+/g)?.join("-") ?? "game";
}

function filesOfBareJar({ name, bytes, seats }: PackUpload): SourceFile[] {
  const game = {
    id: idFromName(path.parse(name).name),
    seats: seats ?? range(MOST_SEATS).map((index) => index + 1),
    referee: { codingame: "referee.jar" },
  };
  return [
    { path: GAME_JSON, content: Buffer.from(JSON.stringify(game)) },
    { path: game.referee.codingame, content: bytes },
  ];
}

/** Asks the pack for everything once, so that nothing is found wrong with it later. */
async function checked(kit: PackKit): Promise<PackKit> {
  const { files } = kit;
  kit.refereeSource();
  const { referee } = readGameJson(files);
  if (typeof referee !== "string") await checkJar(files.read(referee.codingame));
  for (const { name } of kit.houseBots) kit.houseBot(name);
  for (const league of listedLeagues(kit)) {
    for (const language of languageIds()) kit.starter(language, league);
  }
  checkStatements(files);
  checkImages(files);
  return kit;
}

async function opened(reading: Promise<SourceFile[]>): Promise<Parsed<PackKit>> {
  try {
    return { ok: true, value: await checked(kitOfPack(packFilesOf(await reading))) };
  } catch (error) {
    if (!(error instanceof BadPack || error instanceof BadSource)) throw error;
    return { ok: false, message: error.message };
  }
}
