import { type Command, Option } from "commander";
import { integerBetween } from "../arguments";
import { addMatchFlags, BOT_FORMS, GAME_FORMS, MOST_MATCHES, readMatchFlags } from "../local/flags";
import type { PlayFlags } from "./flags";

const LONGEST_DELAY_MS = 60_000;

const EXAMPLES = `
Examples:
  botladder play GAME bot.py boss:wood-2 --league wood-2
  botladder play GAME new.cpp old.cpp -n 200
  botladder play GAME my-bot/ starter:python --seed -42 --replay match.json
  botladder play GAME "cmd:julia bot.jl" boss:bronze --json`;

export function addPlayCommand(program: Command): void {
  const command = program
    .command("play")
    .description("play matches on this machine, with no server")
    .argument("<game>", GAME_FORMS)
    .argument("<bots...>", "the bots, in the order of their seats")
    .addOption(
      new Option("-n, --matches <count>", "how many matches; each seed is played from every seat")
        .argParser(integerBetween(1, MOST_MATCHES))
        .default(1),
    )
    .option("--replay <file>", "save the replay; several are numbered, as in match-01.json")
    .option("-b, --batch", "draw nothing, and print statistics")
    .addOption(
      new Option("-d, --delay <ms>", "the time between turns, where a game is drawn in a terminal")
        .argParser(integerBetween(0, LONGEST_DELAY_MS))
        .default(100),
    );
  addMatchFlags(command)
    .addHelpText("after", `${BOT_FORMS}\n${EXAMPLES}`)
    .action(async (game: string, bots: string[]) => {
      const { play } = await import("./run");
      await play(game, bots, { ...command.opts<PlayFlags>(), ...readMatchFlags(command) });
    });
}
