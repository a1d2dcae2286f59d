import { quote } from "@/engine";
import { UsageError } from "../errors";
import { type RemoteFlags, serverOf } from "./flags";
import { readLogin } from "./stored-login";

export interface Connection {
  /** An origin, such as `https://ladder.example`. */
  server: string;
  token?: string;
}

function environmentServer(): string | undefined {
  const address = process.env.BOTLADDER_SERVER;
  if (!address) return undefined;
  const server = serverOf(address);
  if (server) return server;
  throw new UsageError(`BOTLADDER_SERVER must start with http:// or https://: ${quote(address)}.`);
}

export function chosenServer(flags: RemoteFlags): string | undefined {
  return flags.server ?? environmentServer() ?? readLogin()?.server;
}

/** A token from the environment or the stored login goes only to the server that it came with. */
function tokenFor(server: string, flags: RemoteFlags): string | undefined {
  if (flags.token !== undefined) return flags.token;
  const { BOTLADDER_TOKEN } = process.env;
  if (BOTLADDER_TOKEN && server === (environmentServer() ?? chosenServer(flags))) {
    return BOTLADDER_TOKEN;
  }
  const login = readLogin();
  return login?.server === server ? login.token : undefined;
}

/**
 * Where to ask, and as whom: by the flags, else the environment, else the stored login.
 * A command that was given a link passes the link's server, which may be a stranger's.
 */
export function connect(flags: RemoteFlags, server = chosenServer(flags)): Connection {
  if (!server)
    throw new UsageError("Which server? Run `botladder login URL`, or give --server URL.");
  return { server, token: tokenFor(server, flags)?.trim() };
}
