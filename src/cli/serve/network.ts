import { once } from "node:events";
import http from "node:http";
import net from "node:net";
import os from "node:os";
import { CommandError } from "../errors";

const LOOPBACK = new net.BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[(.*)\]$/, "$1");
  if (!net.isIP(bare)) return bare === "localhost";
  return LOOPBACK.check(bare, net.isIPv6(bare) ? "ipv6" : "ipv4");
}

/** A web page can point its own name at 127.0.0.1, and would then pass for a page of ours. */
export function isAddressedToLoopback({ headers }: http.IncomingMessage): boolean {
  const url = `http://${headers.host}`;
  return URL.canParse(url) && isLoopback(new URL(url).hostname);
}

const LISTEN_ADVICE: Record<string, string> = {
  EADDRINUSE: "something else is listening there. Choose another with --port.",
  EACCES: "this user may not open that port. Choose one above 1023 with --port.",
  EADDRNOTAVAIL: "this machine has no such address. Check --host.",
  ENOTFOUND: "that name is unknown. Check --host.",
};

/**
 * Proxies keep an idle connection for up to two minutes. Were we to close it first, a request that
 * crossed with the closing would get a 502.
 */
const KEEP_ALIVE_MS = 130_000;
/** Each browser of a class opens up to six connections at once, and Node would queue only 511. */
const BACKLOG = 4096;

export async function listen(host: string, port: number): Promise<http.Server> {
  const server = http.createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  server.listen({ port, host, backlog: BACKLOG });
  await once(server, "listening").catch(({ code = "", message }: NodeJS.ErrnoException) => {
    const advice = LISTEN_ADVICE[code] ?? message;
    throw new CommandError(`Can't listen on ${host}, port ${port}: ${advice}`);
  });
  return server;
}

export function boundAddress(server: http.Server): net.AddressInfo {
  const address = server.address();
  if (!address || typeof address === "string") throw new Error("The server is not on a port");
  return address;
}

/** The address to tell people. For a server on every interface, it is one that others can reach. */
export function siteUrl({ address, port }: net.AddressInfo): string {
  const host = address === "0.0.0.0" || address === "::" ? networkAddress() : address;
  return `http://${hostAndPort(host, port)}`;
}

export function hostAndPort(host: string, port: number): string {
  return `${net.isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function networkAddress(): string {
  const interfaces = Object.values(os.networkInterfaces()).flat();
  return interfaces.find((it) => it?.family === "IPv4" && !it.internal)?.address ?? "127.0.0.1";
}
