import { type Command, Option } from "commander";
import { TEMPLATE_LANGUAGES } from "@/catalogue/template/languages";
import type { GameCheckFlags, GameImportFlags, GameInitFlags } from "./flags";

const IMPORT_EXAMPLES = `
The folder "config" is in the game's sources, and not in its jar. It holds config.ini,
the statement, the bosses and the stub.

Example:
  botladder game import referee.jar spring-2021 --config SpringChallenge2021/config`;

export function addGameCommand(program: Command): void {
  const game = program.command("game").description("write, check or import a game of your own");
  game
    .command("init")
    .description("write a small game pack, to change into your own")
    .argument("<folder>", "a new or empty folder, whose name the game takes")
    .addOption(
      new Option("--language <language>", "the language of the referee and the bots")
        .choices(TEMPLATE_LANGUAGES)
        .default("python"),
    )
    .option("--json", "print only JSON")
    .action(async (folder: string, flags: GameInitFlags) =>
      (await import("./init")).initGame(folder, flags),
    );
  game
    .command("check")
    .description("play a pack's referee, bots and starters, and say what is wrong")
    .argument("<pack>", "a pack's folder, zip or tar, or a CodinGame jar")
    .option("--json", "print only JSON")
    .action(async (pack: string, flags: GameCheckFlags) =>
      (await import("./check/run")).checkGame(pack, flags),
    );
  game
    .command("import")
    .description("make a game pack from a CodinGame referee")
    .argument("<jar>", "the referee, with the SDK and its libraries in it")
    .argument("<folder>", "a new or empty folder for the pack")
    .requiredOption("--config <folder>", "the game's config folder")
    .option("--json", "print only JSON")
    .addHelpText("after", IMPORT_EXAMPLES)
    .action(async (jar: string, folder: string, flags: GameImportFlags) =>
      (await import("./import")).importJar(jar, folder, flags),
    );
}
