import { type Command, Option } from "commander";
import { integerBetween } from "../arguments";
import { addSeatsFlag } from "../lab/flags";
import { addMatchFlags, BOT_FORMS, GAME_FORMS, MOST_MATCHES, readMatchFlags } from "../local/flags";
import type { TuneFlags } from "./flags";

/** One bout and one pair of the check, where each takes four matches. */
const FEWEST_MATCHES = 8;

const EXAMPLES = `
The bot reads each parameter from the environment variable of that name. A range that is
written without decimals, as 1:8, is searched in whole numbers. Write 0:1.0 for real ones.

Examples:
  botladder tune GAME bot.cpp --param DEPTH=1:8:3 --param GREED=0:1.0
  botladder tune GAME bot.py --param RADIUS=2:10 --against boss:silver boss:gold -n 10000`;

export function addTuneCommand(program: Command): void {
  const command = program
    .command("tune")
    .description("search for a bot's best parameters, and check that they beat its start")
    .argument("<game>", GAME_FORMS)
    .argument("<bot>", "the bot to tune")
    .requiredOption(
      "--param <name=min:max[:start]>",
      "a parameter, its range and its start (default: the middle); may be repeated",
      (text, earlier: string[] = []) => [...earlier, text],
    )
    .addOption(
      new Option("-n, --matches <count>", "the most to play, with those of the check")
        .argParser(integerBetween(FEWEST_MATCHES, MOST_MATCHES))
        .default(5000),
    )
    .option("--against <bots...>", "have the settings play these bots, and not each other")
    .option("--file <file>", "keep the matches there for good (default: until the run is over)");
  addMatchFlags(addSeatsFlag(command))
    .addHelpText("after", `${BOT_FORMS}\n${EXAMPLES}`)
    .action(async (game: string, bot: string) => {
      const { tune } = await import("./run");
      const flags = { ...command.opts<TuneFlags>(), ...readMatchFlags(command) };
      await tune(game, [bot, ...(flags.against ?? [])], flags);
    });
}
