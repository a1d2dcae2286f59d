import fs from "node:fs";
import path from "node:path";
import {
  type Game,
  LEAGUE_NAMES,
  type League,
  quote,
  rivalOf,
  statementFor,
  TRIAL,
} from "@/engine";
import { LANGUAGES } from "@/runner/languages";
import { starterText, statementText } from "@/runner/shipped";
import { CommandError } from "../errors";
import { gameNamed } from "../local/setup";
import { indented, printable, styled, table } from "../terminal";
import type { InitFlags } from "./flags";
import { gameOfFolder, PROJECT_FILE, projectText } from "./project";

export function init(gameId: string, folder: string, flags: InitFlags): void {
  const { language, league } = flags;
  const game = gameNamed(gameId);
  const { name: languageName, defaultFile: bot } = LANGUAGES[language];
  const starter = starterText(game, language);
  if (starter === undefined) throw new CommandError(`${game.name} has no ${languageName} starter.`);
  prepareFolder(folder, game);

  const files = [
    { name: bot, text: starter, purpose: `your bot, in ${languageName}` },
    { name: `rules-${league}.md`, text: rulesText(game, league), purpose: "the rules, and hints" },
    { name: PROJECT_FILE, text: projectText(game.id), purpose: "remembers the game" },
  ].map((file) => ({ ...file, isNew: writeNew(path.join(folder, file.name), file.text) }));

  if (flags.json) {
    const named = (isNew: boolean): string[] =>
      files.flatMap((file) => (file.isNew === isNew ? file.name : []));
    const written = { created: named(true), kept: named(false) };
    console.log(JSON.stringify({ game: game.id, language, folder, bot, ...written }));
    return;
  }
  const rows = files.map(({ name, purpose, isNew }) => [
    name,
    isNew ? purpose : styled("yellow", "was there already, and is unchanged"),
  ]);
  console.log(`${game.name} is set up in ${printable(folder)}:\n${table(rows)}\n`);
  console.log(`Next:\n${indented(nextSteps(game, league, folder, bot).join("\n"))}`);
}

function prepareFolder(folder: string, game: Game): void {
  if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new CommandError(`${quote(folder)} is a file. Name another folder.`);
  }
  const remembered = gameOfFolder(folder) ?? game.id;
  if (remembered !== game.id) {
    throw new CommandError(
      `The folder ${quote(folder)} holds a bot for ${quote(remembered)}. Name another folder.`,
    );
  }
  fs.mkdirSync(folder, { recursive: true });
}

function rulesText(game: Game, league: League): string {
  const parts = statementFor(statementText(game), league, rivalOf(game, league) ?? TRIAL).map(
    ({ markdown }) => markdown.trim(),
  );
  return `# ${game.name}: ${LEAGUE_NAMES[league]}\n\n${parts.join("\n\n")}\n`;
}

/** Writes a file, unless anything has its name. Says whether it did. */
function writeNew(file: string, text: string): boolean {
  if (fs.lstatSync(file, { throwIfNoEntry: false })) return false;
  fs.writeFileSync(file, text, { flag: "wx" });
  return true;
}

function nextSteps(game: Game, league: League, folder: string, bot: string): string[] {
  const boss = rivalOf(game, league) ? ` boss:${league}` : "";
  return [
    ...(path.relative(".", folder) === "" ? [] : [`cd ${printable(shellWord(folder))}`]),
    `botladder play ${game.id} ${bot}${boss} --league ${league}`,
    "botladder login URL",
    `botladder submit ${bot}`,
  ];
}

function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
