import { type Command, Option } from "commander";
import { integerBetween, numberBetween } from "../arguments";
import { addDataFlags, addSeatsFlag } from "../lab/flags";
import { addMatchFlags, BOT_FORMS, GAME_FORMS, MOST_MATCHES, readMatchFlags } from "../local/flags";
import type { CompareFlags } from "./flags";

const MOST_ELO = 1000;

const EXAMPLES = `
Examples:
  botladder compare GAME new.py old.py
  botladder compare GAME new.cpp old.cpp --max-matches 4000 --json
  botladder compare GAME new.py old.py --against boss:bronze boss:silver rival.js
  botladder compare GAME bot.cpp@DEPTH=4 bot.cpp --elo0 0 --elo1 10 -n 40000 --file depth.league
  botladder compare GAME new.py old.py --split turns --where "seat=0"`;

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
      "--elo0 <elo>",
      "fail a gain this small (default: 0)",
      numberBetween(-MOST_ELO, MOST_ELO),
    )
    .option(
      "--elo1 <elo>",
      "pass a gain this large, and play until one of the two is chosen",
      numberBetween(-MOST_ELO, MOST_ELO),
    )
    .option("--file <file>", "keep the matches there, so that the same command goes on from them")
    .option("--replay <file>", "save the replays, numbered as in match-0001.json");
  addMatchFlags(addDataFlags(addSeatsFlag(command)))
    .addHelpText("after", `${BOT_FORMS}\n${EXAMPLES}`)
    .action(async (game: string, newBot: string, oldBot: string) => {
      const { compare } = await import("./run");
      const flags = { ...command.opts<CompareFlags>(), ...readMatchFlags(command) };
      await compare(game, [newBot, oldBot, ...(flags.against ?? [])], flags);
    });
}
