import { type Command, InvalidArgumentError } from "commander";
import { MOST_SEATS } from "@/engine";
import { integerBetween } from "../arguments";
import { type Condition, parseCondition } from "./conditions";

const MOST_REPEATS = 16;

/** The flags that look into a command's matches. */
export interface DataFlags {
  where?: Condition[];
  split?: string[];
  csv?: string;
}

/** A parser for a flag that may be given several times. */
function repeated<Value>(
  parse: (text: string) => Value,
): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => {
    if (earlier.length < MOST_REPEATS) return [...earlier, parse(text)];
    throw new InvalidArgumentError(`Give this flag at most ${MOST_REPEATS} times.`);
  };
}

export function addDataFlags(command: Command): Command {
  return command
    .option(
      "--where <condition>",
      'look only at matches where, say, "turns>100"; may be repeated',
      repeated(parseCondition),
    )
    .option("--split <name>", "show the results by this value; may be repeated", repeated(String))
    .option("--csv <file>", "export the matches, with a row for each bot in each");
}

export function addSeatsFlag(command: Command): Command {
  return command.option(
    "--seats <count>",
    "for a game that offers a choice (default: its fewest above 1)",
    integerBetween(1, MOST_SEATS),
  );
}
