import { type Command, Option } from "commander";
import { ALL_LEAGUES } from "@/engine";
import { BUILT_IN_LANGUAGES } from "@/runner/languages/built-in";
import { GAME_FORMS } from "../local/flags";
import { addRemoteFlags } from "../remote/flags";
import type { InitFlags } from "./flags";

const EXAMPLES = `
A file that exists is never changed.

Examples:
  botladder init GAME --language python
  botladder init GAME --language rust my-bot
  botladder init GAME --locale fr                            the rules in French
  botladder init GAME --language python . --league bronze    add Bronze's rules to this folder`;

export function addInitCommand(program: Command): void {
  const command = program
    .command("init")
    .description("make a folder with a starter bot and the game's rules")
    .argument("<game>", `${GAME_FORMS}, or a game on your server`)
    .argument("[folder]", "where to put them (default: a folder named after the game)")
    .addOption(
      new Option("--language <language>", "the bot's language")
        .choices(BUILT_IN_LANGUAGES.map(({ id }) => id).sort())
        .default("python"),
    )
    .addOption(
      new Option("--league <league>", "whose rules to copy (default: the lowest)").choices(
        ALL_LEAGUES,
      ),
    )
    .option("--locale <locale>", "the rules' translation: en, es, fr or ru (default: the system's)")
    .option("--ladder <contest>", "take the rules and the starter from this contest on the server");
  addRemoteFlags(command)
    .option("--json", "print only JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (game: string, folder: string | undefined, flags: InitFlags) =>
      (await import("./run")).init(game, folder, flags),
    );
}
