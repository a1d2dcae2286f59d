/** The OpenID provider that a site signs people in through, as `serve` was told of it. */
export interface SignInProvider {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** What pages call it. */
  name: string;
  /** The mail domains that may sign in, in lower case. With none, any may. */
  domains: string[];
  /** Players have no other way in. Organisers keep theirs. */
  isOnlyWayIn: boolean;
  /** An address counts as verified unless the provider says that it is not. */
  trustsEmail: boolean;
}

/** What anyone may know of it. */
export type OfferedProvider = Pick<SignInProvider, "name" | "domains" | "isOnlyWayIn">;

/** What a provider says of the person who has just signed in there. */
export interface Claims {
  subject: string;
  /** In lower case. Null unless the provider vouches for it. */
  email: string | null;
  /** What they might be called here, the best first. */
  names: string[];
}
