import type { Command } from "commander";
import { MOST_SEATS } from "@/engine";
import { integerBetween } from "../arguments";
import { BOT_FORMS } from "../local/flags";
import type { ReproFlags } from "./flags";

const LATEST_TURN = 1_000_000;

const EXAMPLES = `
The bot runs with no clock and no sandbox, and its stderr is shown as it comes.

Examples:
  botladder repro match.json bot.py
  botladder repro http://localhost:3000/matches/42 bot.py --seat 1
  botladder repro match.json ./a.out --wait-at 57
  botladder repro match.json bot.js --keep-going --json`;

export function addReproCommand(program: Command): void {
  program
    .command("repro")
    .description("feed a bot the input of a past match, and find the first answer that differs")
    .argument("<replay>", "a replay file, or the address of a match")
    .argument("<bot>", "the bot to run")
    .option(
      "--seat <seat>",
      "whose input to feed: 0 for the first bot",
      integerBetween(0, MOST_SEATS - 1),
    )
    .option("--wait", "wait for Enter before the first turn, to attach a debugger")
    .option("--wait-at <turn>", "wait before that turn instead", integerBetween(1, LATEST_TURN))
    .option("--keep-going", "go on feeding the match's input after an answer differs")
    .option("--json", "print only JSON")
    .addHelpText("after", `${BOT_FORMS}\n${EXAMPLES}`)
    .action(async (replay: string, bot: string, flags: ReproFlags) => {
      await (await import("./run")).repro(replay, bot, flags);
    });
}
