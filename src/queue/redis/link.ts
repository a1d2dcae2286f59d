import { once } from "node:events";
import { isIP } from "node:net";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { messageOf } from "@/runner/errors";
import { QueueError } from "../queue";

export interface RedisAddress {
  host: string;
  port: number;
  db: number;
  isTls: boolean;
  username?: string;
  password?: string;
}

const CONNECT_SECONDS = 10;
const RECONNECT_MS = 500;
const KEEP_ALIVE_MS = 10_000;
/** One fault meets every connection at every beat. The log needs it only now and then. */
const REPEAT_AFTER_MS = 60_000;

const CAUSES: Record<string, string> = {
  ECONNREFUSED: "Nothing is listening there.",
  ENOTFOUND: "That name is unknown.",
  ABORT_ERR: `It did not answer in ${CONNECT_SECONDS} seconds.`,
};

/** Node sends no name unless it is given one. TLS allows neither an address nor a final dot. */
function serverNameOf(host: string): string | undefined {
  return isIP(host) ? undefined : host.replace(/\.$/, "");
}

/** A connection to Redis. Once it is made, commands wait out any loss of it, however long. */
export class Link {
  readonly redis: Redis;
  readonly #password: string | undefined;
  readonly #reportedAt = new Map<string, number>();
  /** Where it leads, without the password. */
  readonly name: string;

  private constructor(
    { isTls, ...address }: RedisAddress,
    readonly log: Logger,
  ) {
    const { host, port, db, password } = address;
    this.name = `${host.includes(":") ? `[${host}]` : host}:${port}${db ? `/${db}` : ""}`;
    this.#password = password;
    this.redis = new Redis({
      ...address,
      tls: isTls ? { servername: serverNameOf(host) } : undefined,
      keepAlive: KEEP_ALIVE_MS,
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_MS,
    });
  }

  /** A Redis that is wrong from the start is most likely a mistake, and is not waited for. */
  static async open(address: RedisAddress, log: Logger): Promise<Link> {
    const link = new Link(address, log);
    const { redis } = link;
    try {
      await once(redis, "ready", { signal: AbortSignal.timeout(CONNECT_SECONDS * 1000) });
      await redis.ping();
    } catch (error) {
      redis.on("error", () => {}).disconnect();
      throw link.refusal(error);
    }
    link.#logOutages();
    return link;
  }

  get isUp(): boolean {
    return this.redis.status === "ready";
  }

  refusal(error: unknown): QueueError {
    return new QueueError(`Can't use Redis at ${this.name}. ${this.#describe(error)}`);
  }

  /** Logs a fault that is expected to pass. */
  report = (error: unknown): void => {
    if (!this.isUp) return;
    const message = this.#describe(error);
    const now = performance.now();
    for (const [old, at] of this.#reportedAt) {
      if (now - at > REPEAT_AFTER_MS) this.#reportedAt.delete(old);
    }
    if (this.#reportedAt.has(message)) return;
    this.#reportedAt.set(message, now);
    this.log.warn({ redis: this.name }, message);
  };

  close(): void {
    this.redis.disconnect();
  }

  /** Only ever the message: the client's errors carry their command, which may be a sign-in. */
  #describe(error: unknown): string {
    const code = error instanceof Error && "code" in error ? String(error.code) : "";
    const [message = ""] = (CAUSES[code] ?? messageOf(error)).split("\n");
    return this.#password ? message.replaceAll(this.#password, "***") : message;
  }

  #logOutages(): void {
    let lastCause: string | undefined;
    const about = { redis: this.name };
    this.redis.on("error", (error) => {
      const cause = this.#describe(error);
      if (cause !== lastCause) this.log.warn(about, `Waiting for Redis to come back. ${cause}`);
      lastCause = cause;
    });
    this.redis.on("ready", () => {
      lastCause = undefined;
      this.log.info(about, "Redis is back");
    });
  }
}
