// What proxies say of a request. Any caller can send these headers, so they may hold anything.
import type http from "node:http";
import net from "node:net";
import { ADDRESS_HEADER } from "@/api/bridge";
import { hostAndPort } from "./network";

/** Narrower than a URL's host, which may hold `;` and `'`. Ours ends up in a security policy. */
const HOST = /^([\w.-]{1,253}|\[[\da-f:.]+\])(:\d+)?$/i;
const ADDRESS_WITH_PORT = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/;
const IPV6_GROUPS = 8;

/**
 * Leaves a request one sound scheme, host and caller's address. Next and next-auth paste the first
 * two into a URL as they find them.
 */
export function settleForwarded(request: http.IncomingMessage, trustsProxy: boolean): void {
  const { headers } = request;
  // Each proxy of a chain adds to the end of a list, so the browser's own scheme and host come first.
  const isHttps = entriesOf(headers["x-forwarded-proto"])[0]?.toLowerCase() === "https";
  const scheme = isHttps ? "https" : "http";
  headers["x-forwarded-proto"] = scheme;
  headers["x-forwarded-host"] = publicHost(request, scheme);
  // The host has the port. In a chain, this header often gives that of an inner proxy.
  delete headers["x-forwarded-port"];
  headers[ADDRESS_HEADER] = callerOf(request, trustsProxy);
}

/**
 * Says whether it refused the request. Next refuses the same forms, but with a server error that
 * tells nobody what is wrong with their proxy.
 */
export function refuseForeignForm(
  { method, url = "", headers }: http.IncomingMessage,
  response: http.ServerResponse,
): boolean {
  const { origin, "x-forwarded-host": host } = headers;
  if (method !== "POST" || url.startsWith("/api/") || origin === undefined) return false;
  if (URL.canParse(origin) && new URL(origin).host === host) return false;
  response.writeHead(403, { "content-type": "text/plain" });
  response.end(
    `This form did not come from ${host}. A proxy in front of the server must pass on the browser's host and port in X-Forwarded-Host.\n`,
  );
  return true;
}

/** Node has joined a header that was repeated into one list. */
function entriesOf(header: string | string[] = ""): string[] {
  return String(header)
    .split(",")
    .map((entry) => entry.trim());
}

/** As a browser writes it in `Origin`: in small letters, and without the scheme's usual port. */
function publicHost({ headers, socket }: http.IncomingMessage, scheme: string): string {
  const isSound = (host = ""): boolean => HOST.test(host) && URL.canParse(`${scheme}://${host}`);
  const { localAddress = "", localPort = 0 } = socket;
  const named = [headers["x-forwarded-host"], headers.host].map((header) => entriesOf(header)[0]);
  const host = [...named, hostAndPort(localAddress, localPort)].find(isSound) ?? "localhost";
  return new URL(`${scheme}://${host}`).host;
}

/** Only the last entry is our own proxy's word. A caller can make up those before it. */
function callerOf({ headers, socket }: http.IncomingMessage, trustsProxy: boolean): string {
  const forwarded = trustsProxy ? entriesOf(headers["x-forwarded-for"]).at(-1) : undefined;
  return countedAddress(forwarded) ?? countedAddress(socket.remoteAddress) ?? "unknown";
}

/** What limits count an address as, if it is one. */
function countedAddress(text = ""): string | undefined {
  const [, bracketed, dotted] = ADDRESS_WITH_PORT.exec(text) ?? [];
  const address = bracketed ?? dotted ?? text;
  if (net.isIPv4(address)) return address;
  if (!net.isIPv6(address)) return undefined;
  const groups = groupsOf(address);
  if (groups.slice(0, 6).join(":") === "0:0:0:0:0:ffff") {
    const hex = groups.slice(6).map((group) => group.padStart(4, "0"));
    return Buffer.from(hex.join(""), "hex").join(".");
  }
  // One machine may use any address of its /64, and so could take a new one for every try.
  return `${groups.slice(0, 4).join(":")}::/64`;
}

function groupsOf(ipv6: string): string[] {
  // A URL has one spelling for each address, all in hexadecimal. It takes no zone, such as `%eth0`.
  const canonical = new URL(`http://[${ipv6.replace(/%.*/, "")}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = canonical.split("::").map((half) => half.match(/\w+/g) ?? []);
  return [...head, ...Array(IPV6_GROUPS - head.length - tail.length).fill("0"), ...tail];
}
