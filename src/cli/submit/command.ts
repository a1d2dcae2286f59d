import { type Command, Option } from "commander";
import { LABEL_LIMITS } from "@/server/submissions/label";
import { addRemoteFlags } from "../remote/flags";
import type { SubmitFlags } from "./flags";

const EXAMPLES = `
The bot is a source file, folder, zip or tar. As for \`play\`, PATH::FILE says where a program starts,
and LANGUAGE:PATH what it is written in. In a folder that \`init\` made, the game can be left out.

Examples:
  botladder submit bot.py
  botladder submit bot.py --name "Wider beam" --note "Width 200, was 50"
  botladder submit GAME my-bot/ --league bronze
  botladder submit GAME bot.zip --ladder spring-cup --no-wait --json`;

export function addSubmitCommand(program: Command): void {
  const command = program
    .command("submit")
    .description("send a bot to a ladder, and follow it to its rank")
    .usage("[options] [game] <bot>")
    .argument("<bot>")
    .argument("[after-game]")
    .option("--ladder <contest>", "a contest's ladder, by the name in its address")
    .addOption(
      new Option("--league <league>", "skip the wood leagues, for good").choices(["bronze"]),
    )
    .option(
      "--name <name>",
      `your own name for this version, up to ${LABEL_LIMITS.name} characters`,
    )
    .option("--note <text>", `your own note on it, up to ${LABEL_LIMITS.note} characters`)
    .option("--no-wait", "stop as soon as the server has the bot");
  addRemoteFlags(command)
    .option("--json", "print only JSON")
    .addHelpText("after", EXAMPLES)
    .action(async (first: string, second: string | undefined, flags: SubmitFlags) => {
      const named = second === undefined ? { bot: first } : { game: first, bot: second };
      await (await import("./run")).submit(named, flags);
    });
}
