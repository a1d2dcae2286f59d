import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { quote } from "@/engine";
import { readResponse } from "@/runner/reading/response";
import { CommandError } from "../errors";
import type { Connection } from "./connection";
import { parseJson } from "./json-file";

const MEGABYTE = 1024 * 1024;
const LONGEST_MESSAGE = 1000;
/** Enough to outlast an upgrade of the server. */
const RESTART_SECONDS = 300;
const LONGEST_WAIT_MS = 5000;
const TOKEN = /^[!-~]{1,1000}$/;

const failure = z.object({ code: z.string(), message: z.string(), page: z.string().optional() });

const CAUSES: Record<string, string> = {
  ECONNREFUSED: "nothing is listening there. Is the server running?",
  ENOTFOUND: "no machine has that name.",
  EAI_AGAIN: "its name could not be looked up.",
  ECONNRESET: "the connection was cut.",
  UND_ERR_SOCKET: "the connection was cut.",
  ERR_SSL_WRONG_VERSION_NUMBER: "it does not speak HTTPS. Try http://.",
};

interface RequestOptions {
  body?: object;
  /** By default POST if there is a body, and otherwise GET. */
  method?: "GET" | "POST" | "DELETE";
  query?: Record<string, string | number | undefined>;
  /** For the whole exchange. */
  seconds?: number;
  /** Of the reply. */
  megabytes?: number;
}

/** The server did not answer, or a proxy answered for it. Asking again later may work. */
export class Unreachable extends CommandError {}

/** Calls a route under /api/v1. Any failure is a `CommandError` of one line. */
export async function request<Reply>(
  connection: Connection,
  route: string,
  shape: z.ZodType<Reply>,
  options: RequestOptions = {},
): Promise<Reply> {
  const reply = parseJson(await requestText(connection, route, options), shape);
  if (reply === undefined) throw notBotladder(connection.server);
  return reply;
}

/** Asks until the server answers, for so many seconds at most. Only for what is safe to repeat. */
export async function patiently<Reply>(
  ask: () => Promise<Reply>,
  { onWait, seconds = RESTART_SECONDS }: { onWait?(): void; seconds?: number } = {},
): Promise<Reply> {
  const deadline = performance.now() + seconds * 1000;
  for (let misses = 1; ; misses++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Unreachable) || performance.now() >= deadline) throw error;
      onWait?.();
      // A whole class loses the server at one moment. Chance keeps it from returning at one.
      await sleep(Math.min(misses * 1000, LONGEST_WAIT_MS) * (0.5 + Math.random()));
    }
  }
}

/** As `request`, for a reply that has a reader of its own. */
export async function requestText(
  { server, token }: Connection,
  route: string,
  options: RequestOptions = {},
): Promise<string> {
  const { body, method = body ? "POST" : "GET", query = {}, seconds = 30, megabytes = 8 } = options;
  if (token !== undefined && !TOKEN.test(token)) {
    throw new CommandError("That is no API token. One is a single word that starts with bl_.");
  }
  const url = new URL(`/api/v1/${route}`, server);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  const explain = (error: unknown): never => {
    throw new Unreachable(`Can't reach ${server}: ${describeCause(error, seconds)}`);
  };
  const response = await fetch(url, {
    method,
    headers: {
      ...(body && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
    // Following one would hand a password or a bot's source to wherever it leads.
    redirect: "manual",
    signal: AbortSignal.timeout(seconds * 1000),
  }).catch(explain);
  const reply = await readResponse(response, megabytes * MEGABYTE).catch(explain);
  if (!reply) throw new CommandError(`The reply of ${server} is over ${megabytes} MB.`);
  const text = reply.toString();
  if (!response.ok) throw describeFailure({ server, token }, response, text);
  if (!response.headers.get("content-type")?.includes("json")) throw notBotladder(server);
  return text;
}

function oneLine(text: string): string {
  return text.slice(0, LONGEST_MESSAGE).replace(/\s+/g, " ").trim();
}

function describeCause(error: unknown, seconds: number): string {
  if (!(error instanceof Error)) return oneLine(String(error));
  if (error.name === "TimeoutError") return `it gave no whole answer in ${seconds} s.`;
  const cause = error.cause instanceof Error ? error.cause : error;
  return CAUSES["code" in cause ? String(cause.code) : ""] ?? oneLine(cause.message);
}

function notBotladder(server: string, detail = ""): CommandError {
  return new CommandError(
    `The reply of ${server} is not botladder's${detail}. Check the address, and both versions.`,
  );
}

function describeFailure({ server, token }: Connection, response: Response, text: string): Error {
  const { status, headers } = response;
  const location = headers.get("location");
  if (location) return new CommandError(`${server} redirects to ${quote(location)}. Use that.`);
  const refusal = parseJson(text, failure);
  if (status === 401 && refusal && token) {
    const advice = `For a new one, run: botladder login ${server}`;
    return new CommandError(`${server} does not accept this token. ${advice}`);
  }
  if (refusal) {
    const link = refusal.page?.startsWith("/") ? ` See ${server}${oneLine(refusal.page)}` : "";
    return new CommandError(oneLine(refusal.message) + link);
  }
  if (status === 413) {
    const advice = "An organiser can raise its limit.";
    return new CommandError(`This is too large for the proxy in front of ${server}. ${advice}`);
  }
  if (status === 429) return new Unreachable(`${server} has had too many requests. Try later.`);
  if (status === 408 || status === 504) {
    return new Unreachable(`Can't reach ${server}: its proxy tired of waiting (HTTP ${status}).`);
  }
  if (status >= 500) return new Unreachable(`Can't reach ${server}: it gives HTTP ${status}.`);
  return notBotladder(server, ` (HTTP ${status})`);
}
