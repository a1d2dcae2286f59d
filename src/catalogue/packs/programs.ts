// The programs in a pack: its referee, its bots and its starters.
import path from "node:path";
import { at, quote, unknownChoice } from "@/engine";
import { sourceOfFile, sourceOfFiles } from "@/runner/reading/assemble";
import { BadSource } from "@/runner/reading/bad-source";
import { languageOfName } from "@/runner/reading/detect-language";
import type { LanguageId, Source } from "@/runner/source";
import { BadPack, filesUnder, type PackFiles, textOf } from "./files";
import { badField, GAME_JSON, type GameJson } from "./game-json";

const LONGEST_NAME = 30;
const MOST_BOTS = 40;

function isWithin(place: string, file: string): boolean {
  return file === place || file.startsWith(`${place}/`);
}

/** Refuses a field that names neither a file nor a folder of the pack. */
export function requirePlace({ paths }: PackFiles, field: string, place: string): void {
  if (paths.some((file) => isWithin(place, file))) return;
  const alike = paths.filter((file) => path.extname(file) === path.extname(place)).slice(0, 10);
  const advice = alike.length > 0 ? ` It has: ${alike.join(", ")}.` : "";
  throw badField(field, `names ${quote(place)}, which is not in the pack.${advice}`);
}

export function sourceAt(files: PackFiles, place: string): Source {
  try {
    return files.paths.includes(place)
      ? sourceOfFile({ path: place, content: files.read(place) })
      : sourceOfFiles(filesUnder(files, place), {});
  } catch (error) {
    throw error instanceof BadSource ? new BadPack(`${place}: ${error.message}`) : error;
  }
}

/** A referee of one file keeps its name, which its author will look for in a stack trace. */
export function refereeAt(files: PackFiles, place: string): Source {
  const source = sourceAt(files, place);
  const entry = path.posix.basename(place);
  if (!/^referee\.[a-z]+$/i.test(entry) || !languageOfName(entry)) return source;
  return { ...source, entry, files: [{ path: entry, content: at(source.files, 0).content }] };
}

/** The place of each bot by its name: the bosses, and whatever else is code in `bots`. */
export function botPlaces(files: PackFiles, game: GameJson): Map<string, string> {
  const bosses = game.leagues.flatMap(({ boss }, index) => {
    if (boss) requirePlace(files, `leagues[${index}].boss`, boss);
    return boss ?? [];
  });
  const others = files.paths
    .filter((file) => isWithin("bots", file) && languageOfName(file))
    .map((file) => file.split("/", 2).join("/"))
    .filter((place) => !bosses.some((boss) => isWithin(place, boss)));
  const places = new Map<string, string>();
  for (const place of new Set([...bosses, ...others])) {
    const stem = path.posix.parse(place).name.slice(0, LONGEST_NAME);
    let name = stem;
    for (let number = 2; places.has(name); number++) name = `${stem}-${number}`;
    places.set(name, place);
  }
  if (places.size > MOST_BOTS) {
    throw new BadPack(`It has ${places.size} bots, and the limit is ${MOST_BOTS}.`);
  }
  const stranger = Object.keys(game.bots).find((name) => !places.has(name));
  if (stranger === undefined) return places;
  throw new BadPack(`${GAME_JSON}: "bots": ${unknownChoice("bot", stranger, [...places.keys()])}`);
}

export function ownStarter(files: PackFiles, language: LanguageId): string | undefined {
  const isStarter = (file: string): boolean =>
    path.posix.dirname(file) === "starters" && languageOfName(file) === language;
  const file = files.paths.find(isStarter);
  return file && textOf(files, file);
}
