import type { Command } from "commander";
import { integerBetween } from "../arguments";
import type { ViewFlags } from "./flags";

const EXAMPLES = `
Examples:
  botladder play GAME bot.py boss:wood-2 --replay match.json
  botladder view match.json
  botladder view match.json --port 8080 --no-open`;

export function addViewCommand(program: Command): void {
  program
    .command("view")
    .description("watch a replay file in your browser, with no account")
    .argument("<replay>", "a file from `play --replay`, or one downloaded from a match")
    .option("--port <port>", "the port to listen on; 0 for any", integerBetween(0, 65535), 0)
    .option(
      "--game <pack>",
      "the pack or jar that has its pictures (default: the one that `play` used)",
    )
    .option("--no-open", "only print the address")
    .addHelpText("after", EXAMPLES)
    .action(async (file: string, flags: ViewFlags) => (await import("./run")).view(file, flags));
}
