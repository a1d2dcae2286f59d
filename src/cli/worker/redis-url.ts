import type { RedisAddress } from "@/queue/redis/link";
import { UsageError } from "../errors";

const USUAL_PORT = 6379;

/** The complaint never repeats the text, any part of which may be a password. */
function badUrl(flaw: string): UsageError {
  return new UsageError(
    `The --redis URL ${flaw}. Write it as redis://[user:password@]host[:port][/database], or rediss:// for TLS.`,
  );
}

function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    throw badUrl("has a % that must be written as %25");
  }
}

/** The password may come from the environment, where other users of the machine can't read it. */
export function parseRedisUrl(text: string, env = process.env): RedisAddress {
  if (!URL.canParse(text)) throw badUrl("can't be read");
  const { protocol, hostname, port, pathname, search, hash, username, password } = new URL(text);
  if (protocol !== "redis:" && protocol !== "rediss:") throw badUrl("has another scheme");
  if (!hostname) throw badUrl("names no host");
  if (search || hash || !/^(\/\d{0,5})?$/.test(pathname)) {
    throw badUrl("has more than a database number after its host");
  }
  return {
    host: hostname.replace(/^\[(.*)\]$/, "$1"),
    port: port ? Number(port) : USUAL_PORT,
    db: Number(pathname.slice(1)),
    isTls: protocol === "rediss:",
    username: decoded(username),
    password: decoded(password) ?? (env.BOTLADDER_REDIS_PASSWORD || undefined),
  };
}
