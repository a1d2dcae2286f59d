export type RefusalCode =
  | "invalid"
  | "unauthorised"
  | "forbidden"
  | "not-found"
  | "conflict"
  | "rate-limited"
  | "unavailable";

/**
 * A request that the core turns down, with a message for the person who made it. Throwing it also
 * rolls back the transaction. The site can't import this class, and knows it by its name.
 */
export class Refusal extends Error {
  override readonly name = "Refusal";
  /** On a rate limit, the seconds to wait. */
  readonly retryAfter?: number;
  /** The path of a page of the site on which the person can remove the cause. */
  readonly page?: string;

  constructor(
    readonly code: RefusalCode,
    message: string,
    /** Values from which the person can pick to try again. */
    readonly choices?: string[],
  ) {
    super(message);
  }
}

export class RateLimited extends Refusal {
  constructor(
    message: string,
    override readonly retryAfter: number,
  ) {
    super("rate-limited", message);
  }
}

export class OverQuota extends Refusal {
  override readonly page = "/account#storage";

  constructor(message: string) {
    super("forbidden", message);
  }
}
