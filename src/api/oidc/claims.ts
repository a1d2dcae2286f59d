import { z } from "zod";
import type { Claims } from "@/server/sign-in-provider";

const text = z.string().max(1000).optional().catch(undefined);

/** Some characters, such as the Kelvin sign, would turn into another address's in lower case. */
const address = z
  .string()
  .max(254)
  .regex(/^[^\s@]+@[^\s@]+$/)
  .refine((email) => email === email.normalize("NFC"))
  .toLowerCase();

/** A claim that makes no sense counts as not made. Some providers send a boolean as text. */
const claimSet = z.object({
  sub: z.string().min(1).max(255),
  email: address.optional().catch(undefined),
  email_verified: z
    .unknown()
    .transform((said) => said === true || said === "true")
    .optional(),
  name: text,
  given_name: text,
  family_name: text,
  nickname: text,
  preferred_username: text,
});

type ClaimSet = z.infer<typeof claimSet>;

/** An address is verified only by the set that gives it, and not if the other set denies it. */
function verifiedEmail(sets: ClaimSet[], trustsEmail: boolean): string | null {
  if (sets.some(({ email_verified }) => email_verified === false)) return null;
  return sets.find((set) => set.email && (set.email_verified ?? trustsEmail))?.email ?? null;
}

/** Providers differ in what they put in the ID token, and what only in the userinfo. */
export function readClaims(idToken: unknown, userinfo: unknown, trustsEmail: boolean): Claims {
  const [first, second] = [claimSet.parse(idToken), claimSet.parse(userinfo)];
  const { name, given_name, family_name, nickname, preferred_username } = { ...first, ...second };
  const fullName = [given_name, family_name].join(" ").trim();
  return {
    subject: first.sub,
    email: verifiedEmail([first, second], trustsEmail),
    names: [name, fullName, nickname, preferred_username].flatMap((claimed) => claimed || []),
  };
}
