import path from "node:path";
import { newPack } from "@/catalogue/template";
import { isPackPlace } from "../local/games";
import { createFile, requireEmpty } from "../new-folder";
import { indented, printable, shellWord, table } from "../terminal";
import type { GameInitFlags } from "./flags";

/** By a file's name without its extension, in the order to read them. */
const PURPOSES = {
  game: "the seats, limits and leagues",
  referee: "the rules, and the drawing",
  statement: "the rules as players read them",
  stub: "the input and output, from which starters are made",
  bumble: "the boss of Wood 1",
  forager: "a house bot for Bronze",
};

export function initGame(folder: string, { language, json }: GameInitFlags): void {
  requireEmpty(folder);
  const { id, name, files } = newPack(path.basename(path.resolve(folder)), language);
  for (const file of files) createFile(folder, file.path, file.text);
  const created = files.map((file) => file.path);
  if (json) {
    console.log(JSON.stringify({ game: id, name, language, folder, created }));
    return;
  }
  const rows = Object.entries(PURPOSES).flatMap(([stem, purpose]) =>
    created.filter((file) => path.parse(file).name === stem).map((file) => [file, purpose]),
  );
  console.log(printable(`${name} is set up in ${folder || "."}:\n${table(rows)}\n`));
  console.log(printable(`Next:\n${indented(nextSteps(folder).join("\n"))}`));
}

function nextSteps(folder: string): string[] {
  // A bare name could be taken for a built-in game, or for a flag.
  const isClear = isPackPlace(folder) && /^[^-]/.test(folder);
  const pack = shellWord(isClear ? folder : `./${folder}`);
  return [
    `botladder play ${pack} forager bumble starter:python --replay match.json`,
    "botladder view match.json",
    `botladder game check ${pack}`,
    `botladder admin add-game ${pack}`,
  ];
}
