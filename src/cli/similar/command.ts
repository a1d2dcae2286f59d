import { type Command, Option } from "commander";
import { integerBetween } from "../arguments";
import type { SimilarFlags } from "./flags";

const EXAMPLES = `
It gives evidence, never a verdict: read the code before you judge.

Examples:
  botladder similar class/*/ --game tron     rank the pairs in a class
  botladder similar ada.py bob.py --show     see what matches, side by side
  botladder similar bots/*.zip --json`;

export function addSimilarCommand(program: Command): void {
  program
    .command("similar")
    .description("rank pairs of bots by how much code they share")
    .argument("<bots...>", "two or more files, folders or archives")
    .option("--game <game>", "leave out this game's starters (default: every built-in game's)")
    .option(
      "--top <n>",
      "list only so many pairs (default: 20, or all with --json)",
      integerBetween(1, 1_000_000),
    )
    .addOption(new Option("--show", "show what the most alike pair shares").conflicts("json"))
    .option("--json", "print only JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (bots: string[], flags: SimilarFlags) => {
      const { printSimilar } = await import("./run");
      await printSimilar(bots, flags);
    });
}
