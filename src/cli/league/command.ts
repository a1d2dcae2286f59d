import type { Command } from "commander";
import { integerBetween } from "../arguments";
import { addDataFlags, addSeatsFlag } from "../lab/flags";
import { addMatchFlags, BOT_FORMS, GAME_FORMS, MOST_MATCHES, readMatchFlags } from "../local/flags";
import { type LeagueFlags, USUAL_MATCHES } from "./flags";

const EXAMPLES = `
Examples:
  botladder league GAME bot.cpp boss:silver boss:gold
  botladder league GAME bot.cpp --name deeper --note "looks four turns ahead" -n 400
  botladder league GAME bot.cpp --watch --open
  botladder league GAME --bot deeper --split opponent --where "turns>100"
  botladder league GAME --retire "bot.cpp#2" --csv matches.csv`;

export function addLeagueCommand(program: Command): void {
  const command = program
    .command("league")
    .description("keep your bot's versions in a lasting league on this machine, and rate them")
    .argument("<game>", GAME_FORMS)
    .argument("[bots...]", "bots to add, or the names of retired ones to bring back")
    .option("--file <file>", "where the league is kept (default: .GAME.league in this folder)")
    .option(
      "-n, --matches <count>",
      `how many more to play (default: ${USUAL_MATCHES} if a bot is given, else none)`,
      integerBetween(0, MOST_MATCHES),
    )
    .option("--watch", "add a version, and play -n more, whenever one of the bots is saved")
    .option("--open", "show the league in your browser, until Ctrl-C")
    .option("--port <port>", "the port for --open; 0 for any", integerBetween(0, 65535), 0)
    .option(
      "--bot <name>",
      "whom the next three flags, --where and --split are about (default: the first given, or the newest)",
    )
    .option("--name <name>", "call the bot this")
    .option("--note <text>", "keep a note on the bot")
    .option("--check-out <folder>", "write the bot's saved files into a new folder")
    .option("--retire <names...>", "give these no more matches; those they played still count");
  addMatchFlags(addDataFlags(addSeatsFlag(command)))
    .addHelpText("after", `${BOT_FORMS}\n${EXAMPLES}`)
    .action(async (game: string, bots: string[]) => {
      const { runLeague } = await import("./run");
      await runLeague(game, bots, { ...command.opts<LeagueFlags>(), ...readMatchFlags(command) });
    });
}
