import { type Command, InvalidArgumentError } from "commander";
import { MOST_SEATS } from "@/engine";
import { MAX_QUOTA_MEGABYTES } from "@/runner/reading/limits";
import { integerBetween } from "../arguments";
import type {
  AddGameOptions,
  AddPlayerOptions,
  AdminOptions,
  CheckOptions,
  QuotaOptions,
  RetentionOptions,
} from "./flags";

const MOST_DAYS = 3650;

function webAddress(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError("Give an address that starts with http:// or https://.");
}

function days(text: string): number | "forever" {
  if (text === "forever") return text;
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_DAYS) return Number(text);
  throw new InvalidArgumentError(`Give a number of days from 1 to ${MOST_DAYS}, or "forever".`);
}

function seatCounts(text: string): number[] {
  return text.split(",").map((count) => integerBetween(1, MOST_SEATS)(count));
}

export function addAdminCommand(program: Command): void {
  const admin = program.command("admin").description("look after a server's data, even as it runs");
  const subcommand = (name: string, example: string): Command =>
    admin
      .command(name)
      .option("--data <folder>", "the server's data folder (default: ~/.local/share/botladder)")
      .option("--json", "print JSON")
      .addHelpText("after", `\nExample:\n  botladder admin ${name} ${example}`);

  subcommand("add-player", "ada --json")
    .description("make an account, and print its API token and a one-time sign-in link")
    .argument("<name>", "the player's name")
    .option("--organiser", "make the player an organiser")
    .option("--url <url>", "the site's address, for the link (default: its last)", webAddress)
    .action(async (name: string, options: AddPlayerOptions) =>
      (await import("./add-player")).runAddPlayer(name, options),
    );
  subcommand("add-game", "my-game/")
    .description("add a game, or a new version of one")
    .argument("<pack>", "a pack's folder, zip or tar, or a CodinGame jar")
    .option("--move", "move the game's open ladder to this version")
    .option("--seats <counts>", "a bare jar's seat counts, such as 2,3,4 (default: 2)", seatCounts)
    .action(async (pack: string, options: AddGameOptions) =>
      (await import("./add-game")).runAddGame(pack, options),
    );

  subcommand("check", "--all")
    .description("check the database, the ratings against the match log, and replays")
    .option("--all", "read every replay and source, not a sample")
    .action(async (options: CheckOptions) => (await import("./check")).runCheck(options));
  subcommand("backup", "/mnt/usb/ladder.sqlite")
    .description("write everything that is stored to one file")
    .argument("[file]", "a new file (default: one in the data folder's backups)")
    .action(async (file: string | undefined, options: AdminOptions) =>
      (await import("./backup")).runBackup(file, options),
    );
  subcommand("restore", "/mnt/usb/ladder.sqlite")
    .description("put a backup in the database's place; stop the server first")
    .argument("<file>", "the backup")
    .action(async (file: string, options: AdminOptions) =>
      (await import("./backup")).runRestore(file, options),
    );
  subcommand("retention", "--stderr 7 --tests forever")
    .description("show or set how long stderr and test matches are kept")
    .option("--stderr <days>", 'days to keep bots\' stderr, or "forever"', days)
    .option("--tests <days>", 'days to keep test matches, or "forever"', days)
    .action(async (options: RetentionOptions) =>
      (await import("./retention")).runRetention(options),
    );
  subcommand("quota", "--megabytes 200")
    .description("show or set how much source each player may keep")
    .option("--megabytes <size>", "the new quota", integerBetween(1, MAX_QUOTA_MEGABYTES))
    .action(async (options: QuotaOptions) => (await import("./quota")).runQuota(options));
}
