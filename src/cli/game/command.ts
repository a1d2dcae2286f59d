import type { Command } from "commander";

export function addGameCommand(program: Command): void {
  program.command("game").description("write, check or import a game of your own");
}
