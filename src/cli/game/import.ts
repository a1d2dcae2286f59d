import fs from "node:fs";
import path from "node:path";
import { type ImportedGame, importGame } from "@/catalogue/codingame/import";
import { checkJar } from "@/catalogue/codingame/jar";
import { BadPack } from "@/catalogue/packs/files";
import { packFromFiles } from "@/catalogue/packs/reading";
import { describeSeats, LEAGUE_NAMES } from "@/engine";
import { BadSource } from "@/runner/reading/bad-source";
import { readFolder } from "@/runner/reading/folder";
import { MAX_PACK_BYTES, megabytes } from "@/runner/reading/limits";
import { PACK_RULES } from "@/runner/reading/listing";
import { UsageError } from "../errors";
import { createFile, requireEmpty } from "../new-folder";
import { indented, printable, table } from "../terminal";
import type { GameImportFlags } from "./flags";

function statOf(place: string): fs.Stats | undefined {
  return fs.statSync(place, { throwIfNoEntry: false });
}

/** Names the file or folder that a refusal is about. */
async function from<Value>(place: string, read: () => Promise<Value>): Promise<Value> {
  return read().catch((error: unknown) => {
    const isRefusal = error instanceof BadPack || error instanceof BadSource;
    throw isRefusal ? new UsageError(`${place}: ${error.message}`) : error;
  });
}

async function readJar(file: string): Promise<Buffer> {
  const stats = statOf(file);
  if (!stats?.isFile()) throw new BadPack("There is no such file.");
  if (stats.size > MAX_PACK_BYTES) {
    throw new BadPack(`It is over the limit of ${megabytes(MAX_PACK_BYTES)} for a pack.`);
  }
  const jar = fs.readFileSync(file);
  await checkJar(jar);
  return jar;
}

async function convert(jar: Buffer, config: string, name: string): Promise<ImportedGame> {
  if (!statOf(config)?.isDirectory()) throw new BadPack("There is no such folder.");
  const imported = importGame(jar, await readFolder(config, PACK_RULES), name);
  const pack = await packFromFiles(imported.files);
  if (!pack.ok) throw new BadPack(`No pack can be made of it. ${pack.message}`);
  return imported;
}

function describe({ game, notes }: ImportedGame, folder: string): string {
  const rows = game.leagues.map(({ id, level, boss }) => [
    LEAGUE_NAMES[id],
    `level ${level}`,
    boss ?? "no boss",
  ]);
  const heading = `${game.name} is in ${folder}, for ${describeSeats(game)} players.`;
  const parts = [heading, indented(table(rows)), notes.join("\n")];
  return printable(parts.filter(Boolean).join("\n\n"));
}

export async function importJar(
  jarFile: string,
  folder: string,
  { config, json }: GameImportFlags,
): Promise<void> {
  requireEmpty(folder);
  const jar = await from(jarFile, () => readJar(jarFile));
  const folderName = path.basename(path.resolve(folder));
  const imported = await from(config, () => convert(jar, config, folderName));
  for (const file of imported.files) createFile(folder, file.path, file.content);
  const { id, name, seats, leagues } = imported.game;
  const created = imported.files.map((file) => file.path).sort();
  const facts = { game: id, name, folder, seats, leagues, created, notes: imported.notes };
  console.log(json ? JSON.stringify(facts) : describe(imported, folder));
}
