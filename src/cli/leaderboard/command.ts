import { type Command, Option } from "commander";
import { ALL_LEAGUES } from "@/engine";
import { integerBetween } from "../arguments";
import { addRemoteFlags } from "../remote/flags";
import type { LeaderboardFlags } from "./flags";

const LAST_PAGE = 1_000_000;

const EXAMPLES = `
Examples:
  botladder leaderboard GAME
  botladder leaderboard GAME --league silver --page 2
  botladder leaderboard GAME --all --search ada
  botladder leaderboard GAME --ladder spring-cup --search ada --json`;

export function addLeaderboardCommand(program: Command): void {
  const command = program
    .command("leaderboard")
    .description("show a league's leaderboard")
    .argument("[game]", "the game (default: the one that `init` set up here)")
    .addOption(
      new Option("--league <league>", "(default: yours, or the lowest)").choices(ALL_LEAGUES),
    )
    .addOption(new Option("--all", "show the head of every league").conflicts(["league", "page"]))
    .option("--ladder <contest>", "a contest's ladder, by the name in its address")
    .option("--search <text>", "show only the names that hold this")
    .option("--page <number>", "which 50 rows to show", integerBetween(1, LAST_PAGE));
  addRemoteFlags(command)
    .option("--json", "print only JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (game: string | undefined, flags: LeaderboardFlags) => {
      await (await import("./run")).showLeaderboard(game, flags);
    });
}
