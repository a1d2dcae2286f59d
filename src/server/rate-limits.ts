import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { RateLimited } from "./refusal";

const MINUTE = 60;

/**
 * A class of 300 may sit behind one address, so limits by address are several times that, and the
 * tight ones are by player. A sign-in that succeeds is given back.
 */
export const LIMITS = {
  registration: { points: 1000, duration: 60 * MINUTE, what: "registrations from this address" },
  signInByAddress: { points: 1500, duration: 10 * MINUTE, what: "sign-ins from this address" },
  // Counted apart, so that a class that keeps trying a dead provider can't lock its organiser out.
  provider: {
    points: 3000,
    duration: 10 * MINUTE,
    what: "OpenID calls from this address",
  },
  password: { points: 10, duration: 5 * MINUTE, what: "wrong passwords for this name" },
  submission: { points: 60, duration: 10 * MINUTE, what: "submissions" },
  test: { points: 40, duration: 5 * MINUTE, what: "test matches" },
  comparison: { points: 12, duration: 60 * MINUTE, what: "comparisons" },
  joinCode: { points: 10, duration: 10 * MINUTE, what: "tries at a join code" },
  team: { points: 60, duration: 60 * MINUTE, what: "changes to your team" },
  export: { points: 10, duration: 60 * MINUTE, what: "exports" },
} as const;

export interface RateLimit {
  /** Counts one use by the key, or refuses it and says how long to wait. */
  spend(key: string): Promise<void>;
  refund(key: string): Promise<void>;
}

export type RateLimits = Record<keyof typeof LIMITS, RateLimit>;

function describeWait(seconds: number): string {
  return seconds <= 90 ? `${seconds} seconds` : `${Math.ceil(seconds / MINUTE)} minutes`;
}

function createLimit({ points, duration, what }: (typeof LIMITS)[keyof RateLimits]): RateLimit {
  const limiter = new RateLimiterMemory({ points, duration });
  return {
    async spend(key) {
      await limiter.consume(key).catch((refusal: unknown) => {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        const seconds = Math.max(2, Math.ceil(refusal.msBeforeNext / 1000));
        throw new RateLimited(`Too many ${what}. Try again in ${describeWait(seconds)}.`, seconds);
      });
    },
    async refund(key) {
      await limiter.reward(key);
    },
  };
}

export function createRateLimits(): RateLimits {
  return {
    registration: createLimit(LIMITS.registration),
    signInByAddress: createLimit(LIMITS.signInByAddress),
    provider: createLimit(LIMITS.provider),
    password: createLimit(LIMITS.password),
    submission: createLimit(LIMITS.submission),
    test: createLimit(LIMITS.test),
    comparison: createLimit(LIMITS.comparison),
    joinCode: createLimit(LIMITS.joinCode),
    team: createLimit(LIMITS.team),
    export: createLimit(LIMITS.export),
  };
}
