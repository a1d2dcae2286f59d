import { type Command, Option } from "commander";
import { serverArgument } from "../remote/flags";
import type { LoginFlags } from "./flags";

const LOGIN_EXAMPLES = `
A token or password that no flag gives is asked for, and not shown. Without a terminal, it is the
first line of stdin. If you sign in to the site through a provider, paste a token from your
account page.

Examples:
  botladder login http://localhost:3000               asks for a name and password, or a token
  botladder login http://localhost:3000 --register    makes an account first
  botladder login https://ladder.example --name ada
  botladder login https://ladder.example < token.txt`;

export function addLoginCommands(program: Command): void {
  program
    .command("login")
    .description("store a server and an API token for the other commands")
    .argument("[url]", "the server (default: $BOTLADDER_SERVER, or the last one)", serverArgument)
    .addOption(new Option("--token <token>", "use this API token").conflicts(["name", "register"]))
    .option("--name <name>", "get a new token with this name's password")
    .option("--register", "make the account first")
    .option("--json", "print only JSON")
    .addHelpText("after", LOGIN_EXAMPLES)
    .action(async (server: string | undefined, flags: LoginFlags) => {
      await (await import("./run")).login(server, flags);
    });
  program
    .command("logout")
    .description("forget the stored login, and revoke its token if `login` made it")
    .option("--json", "print only JSON")
    .addHelpText("after", "\nExample:\n  botladder logout")
    .action(async (flags: Pick<LoginFlags, "json">) => {
      await (await import("./run")).logout(flags);
    });
}
