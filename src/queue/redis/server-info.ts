// What a server says of itself in Redis keeps other sites out, and tells workers whom they serve and how.
import type { Redis } from "ioredis";
import { z } from "zod";
import { languageOf } from "@/runner/languages";
import type { InstalledLanguage } from "../queue";
import { SERVER_KEY } from "./keys";
import { parseStored } from "./messages";
import { LEASE_MS } from "./timing";

/** What a server asks of its workers, or what a worker has. */
export interface Abilities {
  version: string;
  /** Each game with the version of its rules, since a fork may change them within one release. */
  rules: string[];
  languages: InstalledLanguage[];
}

export interface ServerInfo extends Omit<Abilities, "languages"> {
  /** The names of those on the server's own machine. */
  languages: string[];
  /** The same at every start of one site on one machine. */
  site: string;
  run: string;
}

/** A server, as a worker that may serve it sees it. */
export interface Server extends Pick<ServerInfo, "site" | "run"> {
  /** The worker's languages that the server lacks. */
  extras: InstalledLanguage[];
}

export const nameOf = ({ id }: InstalledLanguage): string => languageOf(id).name;

/** Whatever else a later version changes, it must keep this, so that it can refuse old workers. */
const versionSchema = z.object({ version: z.string() });

const serverInfoSchema = versionSchema.extend({
  rules: z.array(z.string()),
  languages: z.array(z.string()),
  site: z.string(),
  run: z.uuid(),
}) satisfies z.ZodType<ServerInfo>;

/** Starts the scripts below. Unreadable info is nobody's. */
const READ_HOLDER = `
  local isRead, holder = pcall(cjson.decode, redis.call("get", KEYS[1]) or "")
  if not isRead or type(holder) ~= "table" then holder = {} end`;

const CLAIM = `${READ_HOLDER}
  if holder.site and holder.site ~= ARGV[1] then return 0 end
  redis.call("set", KEYS[1], ARGV[2], "px", ARGV[3])
  return 1`;

const RELEASE = `${READ_HOLDER}
  if holder.run == ARGV[1] then redis.call("del", KEYS[1]) end`;

/** Writes or renews the info, unless another site's is there. That of an earlier run gives way. */
export async function claimRedis(redis: Redis, info: ServerInfo): Promise<boolean> {
  const text = JSON.stringify(info);
  return (await redis.eval(CLAIM, 1, SERVER_KEY, info.site, text, LEASE_MS)) === 1;
}

export async function releaseRedis(redis: Redis, { run }: ServerInfo): Promise<void> {
  await redis.eval(RELEASE, 1, SERVER_KEY, run);
}

/** The run that a worker may serve, or why it may not. Undefined while there is no server. */
export async function findServer(
  redis: Redis,
  own: Abilities,
): Promise<Server | { refusal: string } | undefined> {
  const text = await redis.get(SERVER_KEY);
  const { version = own.version } = parseStored(versionSchema, text) ?? {};
  if (version !== own.version) {
    return {
      refusal: `The server runs botladder ${version}, and this is ${own.version}. Install the same version.`,
    };
  }
  const info = parseStored(serverInfoSchema, text);
  if (!info) return undefined;
  const refusal = shortfall(info, own);
  if (refusal) return { refusal };
  const extras = own.languages.filter((language) => !info.languages.includes(nameOf(language)));
  return { site: info.site, run: info.run, extras };
}

function shortfall(wanted: ServerInfo, { rules, languages }: Abilities): string | undefined {
  const own = { rules, languages: languages.map(nameOf) };
  const lacking = (kind: "rules" | "languages"): string =>
    wanted[kind].filter((name) => !own[kind].includes(name)).join(", ");
  if (lacking("rules")) {
    return `The server plays by rules that this copy lacks: ${lacking("rules")}. Install the same build.`;
  }
  if (lacking("languages")) {
    return `The server offers languages that this machine lacks: ${lacking("languages")}. \`botladder doctor\` says what to install.`;
  }
  return undefined;
}
