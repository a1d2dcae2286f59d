import { type Command, InvalidArgumentError } from "commander";

/** The flags of any command that talks to a server. */
export interface RemoteFlags {
  server?: string;
  token?: string;
}

/** The server that an address belongs to, so that any of its pages can be pasted to name it. */
export function serverOf(address: string): string | undefined {
  const isWeb = /^https?:\/\//i.test(address) && URL.canParse(address);
  return isWeb ? new URL(address).origin : undefined;
}

export function serverArgument(address: string): string {
  const server = serverOf(address);
  if (server) return server;
  throw new InvalidArgumentError("Give an address that starts with http:// or https://.");
}

export function addRemoteFlags(command: Command): Command {
  return command
    .option(
      "--server <url>",
      "the server (default: $BOTLADDER_SERVER, or your login)",
      serverArgument,
    )
    .option("--token <token>", "an API token (default: $BOTLADDER_TOKEN, or your login)");
}
