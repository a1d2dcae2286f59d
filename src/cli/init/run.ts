import fs from "node:fs";
import path from "node:path";
import { ENGLISH, LEAGUE_NAMES, quote } from "@/engine";
import { languageOf } from "@/runner/languages";
import { CommandError } from "../errors";
import { isPackPlace } from "../local/games";
import { indented, printable, shellWord, styled, table } from "../terminal";
import type { InitFlags } from "./flags";
import { type Primer, primerOf } from "./primer";
import { gameOfFolder, PROJECT_FILE, projectText } from "./project";

export async function init(
  named: string,
  chosen: string | undefined,
  flags: InitFlags,
): Promise<void> {
  const { language } = flags;
  const game = await primerOf(named, flags);
  const { starter } = game;
  // A pack's own folder often has its id for a name, and a bot does not belong there.
  const folder = chosen ?? (isPackPlace(game.id) ? `${game.id}-bot` : game.id);
  const { name: languageName, defaultFile: bot } = languageOf(language);
  if (starter === undefined) throw new CommandError(`${game.name} has no ${languageName} starter.`);
  prepareFolder(folder, game);

  const files = [
    { name: bot, text: starter, purpose: `your bot, in ${languageName}` },
    { name: rulesFile(game), text: rulesText(game), purpose: "the rules, and hints" },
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
  console.log(`${printable(game.name)} is set up in ${printable(folder)}:\n${table(rows)}\n`);
  console.log(
    `Next:\n${indented(printable(nextSteps(game, named, folder, bot, flags).join("\n")))}`,
  );
}

function prepareFolder(folder: string, game: Primer): void {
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

/** A translation has a name of its own, so that it can stand beside the English text. */
function rulesFile({ league, locale }: Primer): string {
  return locale === ENGLISH ? `rules-${league}.md` : `rules-${league}.${locale}.md`;
}

function rulesText({ name, league, rules }: Primer): string {
  const parts = rules.map(({ markdown }) => markdown.trim());
  return `# ${name}: ${LEAGUE_NAMES[league]}\n\n${parts.join("\n\n")}\n`;
}

/** Writes a file, unless anything has its name. Says whether it did. */
function writeNew(file: string, text: string): boolean {
  if (fs.lstatSync(file, { throwIfNoEntry: false })) return false;
  fs.writeFileSync(file, text, { flag: "wx" });
  return true;
}

function nextSteps(
  { league, opponents }: Primer,
  named: string,
  folder: string,
  bot: string,
  { ladder }: InitFlags,
): string[] {
  const game = isPackPlace(named) ? shellWord(path.resolve(named)) : named;
  const play = ["botladder play", game, bot, ...(opponents ?? []), "--league", league].join(" ");
  return [
    ...(path.relative(".", folder) === "" ? [] : [`cd ${shellWord(folder)}`]),
    ...(opponents ? [play, "botladder login URL"] : []),
    `botladder submit ${bot}${ladder ? ` --ladder ${shellWord(ladder)}` : ""}`,
  ];
}
