import { type Command, InvalidArgumentError, Option } from "commander";
import { TOURNAMENT_FORMATS } from "@/ranking";
import { integerBetween } from "../arguments";
import { addMatchFlags, BOT_FORMS, GAME_FORMS, readMatchFlags } from "../local/flags";
import type { TournamentFlags } from "./flags";

const LONGEST_PAIRING = 100;
const MOST_ROUNDS = 30;

const EXAMPLES = `
Examples:
  botladder tournament GAME v1.py v2.py v3.py boss:bronze
  botladder tournament GAME class/*.py --format swiss --rounds 6
  botladder tournament GAME class/*.py --format knockout --best-of 20 --json`;

export function addTournamentCommand(program: Command): void {
  const command = program
    .command("tournament")
    .description("play a tournament on this machine, with no server")
    .argument("<game>", GAME_FORMS)
    .argument("<bots...>", "the bots, best seed first")
    .addOption(
      new Option("--format <format>", "who meets whom")
        .choices(TOURNAMENT_FORMATS)
        .default("round-robin"),
    )
    .option("--best-of <matches>", "how many matches a pairing has", parseBestOf, 10)
    .option(
      "--rounds <count>",
      "how many rounds a Swiss has (default: as many as a knockout)",
      integerBetween(1, MOST_ROUNDS),
    );
  addMatchFlags(command)
    .addHelpText("after", `${BOT_FORMS}\n${EXAMPLES}`)
    .action(async (game: string, bots: string[]) => {
      const { playTournament } = await import("./run");
      const flags = { ...command.opts<TournamentFlags>(), ...readMatchFlags(command) };
      await playTournament(game, bots, flags);
    });
}

function parseBestOf(text: string): number {
  const matches = integerBetween(2, LONGEST_PAIRING)(text);
  if (matches % 2 === 0) return matches;
  throw new InvalidArgumentError("Give an even number, since each seed is played from both seats.");
}
