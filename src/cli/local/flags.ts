import { type Command, InvalidArgumentError } from "commander";
import { BUILT_IN_GAMES } from "@/catalogue/built-in";
import { LEAGUES } from "@/engine";
import { integerBetween } from "../arguments";

export const MOST_MATCHES = 1_000_000;
const MOST_JOBS = 256;

/** The flags of any command that plays matches on this machine. */
export interface MatchFlags {
  league?: string;
  seed?: string;
  jobs?: number;
  /** Names and values, from `--option`. */
  option?: [string, string][];
  /** Letters and values, from the flags that games give their options. */
  shortFlags: [string, string][];
  timeout: boolean;
  sandbox: boolean;
  json?: boolean;
}

export const GAME_FORMS = `${BUILT_IN_GAMES.map(({ id }) => id).join(", ")}, or the path of a game pack or CodinGame jar`;

export const BOT_FORMS = `
A bot is one of:
  PATH              a source file, folder, zip or tar, or an executable
  PATH::FILE        a folder, zip or tar whose program starts in FILE
  LANGUAGE:PATH     a source in that language, whatever it is called
  NAME, house:NAME  one of the game's house bots
  boss:LEAGUE       the boss of a league
  starter:LANGUAGE  the game's starter bot
  cmd:COMMAND       a command line, which the shell runs with no sandbox
  BOT@NAME=VALUE,…  any but a command, with these environment variables`;

const GAME_OPTIONS = BUILT_IN_GAMES.flatMap((game) =>
  Object.entries(game.options).map(([name, spec]) => ({ game: game.id, name, ...spec })),
);
const SHORT_FLAGS = [...new Set(GAME_OPTIONS.flatMap(({ shortFlag }) => shortFlag ?? []))];

export function addMatchFlags(command: Command): Command {
  command
    .option("--league <league>", `whose rules to play by: ${LEAGUES.join(", ")} (default: bronze)`)
    .option("--seed <seed>", "a signed 64-bit integer (default: a random one)")
    .option("--jobs <count>", "how many matches run at once", integerBetween(1, MOST_JOBS))
    .option("--option <name=value>", "set one of the game's options; may be repeated", addOption);
  for (const letter of SHORT_FLAGS) {
    const meanings = GAME_OPTIONS.filter(({ shortFlag }) => shortFlag === letter).map(
      ({ game, name }) => `short for --option ${name}=VALUE in ${game}`,
    );
    command.option(`-${letter} <value>`, meanings.join("; "));
  }
  return command
    .option("--no-timeout", "wait for every answer, as when a bot is in a debugger")
    .option("--no-sandbox", "run the bots and any referee with your own rights")
    .option("--json", "print only JSON, one value a line")
    .addHelpText("after", describeGameOptions);
}

export function readMatchFlags(command: Command): MatchFlags {
  const shortFlags = SHORT_FLAGS.flatMap((letter): [string, string][] => {
    const value: string | undefined = command.getOptionValue(letter);
    return value === undefined ? [] : [[letter, value]];
  });
  return { ...command.opts<MatchFlags>(), shortFlags };
}

function addOption(text: string, earlier: [string, string][] = []): [string, string][] {
  const equals = text.indexOf("=");
  if (equals < 1) throw new InvalidArgumentError("Write it as NAME=VALUE.");
  return [...earlier, [text.slice(0, equals), text.slice(equals + 1)]];
}

function describeGameOptions(): string {
  const lines = GAME_OPTIONS.map((option) => {
    const values =
      option.kind === "integer"
        ? `${option.min}..${option.max}`
        : [...option.choices, ...(option.parseFile ? ["FILE"] : [])].join("|");
    return `  ${option.game}: ${option.name}=${values}\n      ${option.description}`;
  });
  return lines.length > 0 ? `\nThe games' options:\n${lines.join("\n")}` : "";
}
