import { type Command, InvalidArgumentError } from "commander";

export interface AddPlayerOptions {
  organiser?: boolean;
  data?: string;
  url?: string;
  json?: boolean;
}

function webAddress(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError("Give an address that starts with http:// or https://.");
}

export function addAdminCommand(program: Command): void {
  const admin = program.command("admin").description("look after a server's data, even as it runs");
  admin
    .command("add-player")
    .description("make an account, and print its API token and a one-time sign-in link")
    .argument("<name>", "the player's name")
    .option("--organiser", "make the player an organiser")
    .option("--data <folder>", "the server's data folder (default: ~/.local/share/botladder)")
    .option("--url <url>", "the site's address, for the link (default: its last)", webAddress)
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  botladder admin add-player team-7 --json")
    .action(async (name: string, options: AddPlayerOptions) =>
      (await import("./add-player")).runAddPlayer(name, options),
    );
}
