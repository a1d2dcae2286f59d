import { type Command, Option } from "commander";
import { TEMPLATE_LANGUAGES } from "@/catalogue/template/languages";
import type { GameCheckFlags, GameInitFlags } from "./flags";
import { addImportCommand } from "./import-command";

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
    .argument("<pack>", "a pack's folder or zip, or a CodinGame jar")
    .option("--json", "print only JSON")
    .action(async (pack: string, flags: GameCheckFlags) =>
      (await import("./check/run")).checkGame(pack, flags),
    );
  addImportCommand(game);
}
