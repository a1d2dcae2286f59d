// The `config` folder of a CodinGame game. A file in `level2` overrides the one above for level 2.
import { ALL_LEAGUES, at, MOST_SEATS, quote, range } from "@/engine";
import { BadPack, type PackFiles, textOf } from "../packs/files";
import { levelsOfTemplate } from "./template";

const CONFIG_INI = "config.ini";

/** The folders in which a level's files are looked for, in that order. */
export function foldersOf(level: number): string[] {
  return [`level${level}/`, ""];
}

export function pathIn({ paths }: PackFiles, level: number, name: string): string | undefined {
  return foldersOf(level)
    .map((folder) => folder + name)
    .find((file) => paths.includes(file));
}

export function textIn(config: PackFiles, level: number, name: string): string | undefined {
  const file = pathIn(config, level, name);
  return file && textOf(config, file);
}

/** A level needs no folder if a statement's template lists it. */
export function levelsOf(config: PackFiles): number[] {
  const numbers = config.paths.flatMap((file) =>
    /^statement_\w+\.html\.tpl$/.test(file)
      ? levelsOfTemplate(textOf(config, file) ?? "")
      : Number(/^level(\d+)\//.exec(file)?.[1] ?? 1),
  );
  const count = numbers.reduce((a, b) => Math.max(a, b), 1);
  if (count > ALL_LEAGUES.length) {
    throw new BadPack(`It has ${count} levels, and a ladder has at most ${ALL_LEAGUES.length}.`);
  }
  return range(count).map((index) => index + 1);
}

function settingsIn(config: PackFiles, level: number): Map<string, string> {
  const text = foldersOf(level)
    .toReversed()
    .map((folder) => textOf(config, folder + CONFIG_INI) ?? "");
  const pairs = text.join("\n").matchAll(/^[ \t]*(\w+)[ \t]*[=:](.*)$/gm);
  return new Map([...pairs].map(([, name = "", value = ""]) => [name, value.trim()]));
}

function countIn(settings: Map<string, string>, name: string): number {
  const text = settings.get(name);
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_SEATS) return count;
  const found = text === undefined ? "is missing" : `is ${quote(text)}`;
  throw new BadPack(`${CONFIG_INI}: ${name} ${found}. It must be from 1 to ${MOST_SEATS}.`);
}

/** A pack has one list of seat counts, so it gets those that every level allows. */
export function settingsOf(
  config: PackFiles,
  levels: number[],
): { title: string; seats: number[] } {
  if (!levels.some((level) => pathIn(config, level, CONFIG_INI))) {
    throw new BadPack(`It has no ${CONFIG_INI}. Give the folder "config" of the game's sources.`);
  }
  const all = levels.map((level) => settingsIn(config, level));
  const type = all.map((settings) => settings.get("type")).find((each) => each && each !== "multi");
  if (type) {
    throw new BadPack(
      `The game's type is ${quote(type)}, and only "multi" can be imported: ` +
        "a solo or optimisation game is played on test cases, and not on seeds.",
    );
  }
  const fewest = Math.max(...all.map((settings) => countIn(settings, "min_players")));
  const most = Math.min(...all.map((settings) => countIn(settings, "max_players")));
  if (fewest > most) throw new BadPack(`${CONFIG_INI}: no number of players suits every level.`);
  const seats = range(most - fewest + 1).map((index) => fewest + index);
  return { title: at(all, 0).get("title") ?? "", seats };
}
