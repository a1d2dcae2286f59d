import { type Command, Option } from "commander";
import { MOST_SEATS } from "@/engine";
import { integerBetween } from "../arguments";
import { addMatchFlags, BOT_FORMS, GAME_FORMS, readMatchFlags } from "../local/flags";
import type { CompareFlags } from "./flags";

const MOST_MATCHES = 10_000;

const EXAMPLES = `
Examples:
  botladder compare GAME new.py old.py
  botladder compare GAME new.cpp old.cpp --max-matches 4000 --json
  botladder compare GAME new.py old.py --against boss:bronze boss:silver rival.js`;

export function addCompareCommand(program: Command): void {
  const command = program
    .command("compare")
    .description("learn whether a new version of a bot is better, in as few matches as it takes")
    .argument("<game>", GAME_FORMS)
    .argument("<new>", "the bot with the change")
    .argument("<old>", "the bot without it")
    .addOption(
      new Option("-n, --max-matches <count>", "give up after this many matches")
        .argParser(integerBetween(2, MOST_MATCHES))
        .default(1000),
    )
    .option("--against <bots...>", "have both versions play these bots, and not each other")
    .option(
      "--seats <count>",
      "for a game that offers a choice (default: its fewest above 1)",
      integerBetween(1, MOST_SEATS),
    )
    .option("--replay <file>", "save the replays, numbered as in match-0001.json");
  addMatchFlags(command)
    .addHelpText("after", `${BOT_FORMS}\n${EXAMPLES}`)
    .action(async (game: string, newBot: string, oldBot: string) => {
      const { compare } = await import("./run");
      const flags = { ...command.opts<CompareFlags>(), ...readMatchFlags(command) };
      await compare(game, [newBot, oldBot, ...(flags.against ?? [])], flags);
    });
}
