// What a provider opens and closes. Organisers keep their passwords, since a provider can be down.

import type { Context } from "../context";
import type { Player } from "../database/schema";
import { Refusal } from "../refusal";
import type { Claims, SignInProvider } from "../sign-in-provider";

export type ProviderSetting = Pick<Context, "signInProvider">;

type Role = Pick<Player, "isOrganiser">;

export function mustUseProvider({ signInProvider }: ProviderSetting, person: Role): boolean {
  return Boolean(signInProvider?.isOnlyWayIn) && !person.isOrganiser;
}

/** Guards a way in other than the provider's. The advice ends the refusal. */
export function requireOwnWayIn(setting: ProviderSetting, person: Role, advice: string): void {
  if (!mustUseProvider(setting, person)) return;
  const { name } = requireProvider(setting);
  throw new Refusal("forbidden", `Players sign in to this site only with ${name}. ${advice}`);
}

export function requireProvider({ signInProvider }: ProviderSetting): SignInProvider {
  if (!signInProvider) throw new Refusal("not-found", "This site has no sign-in provider.");
  return signInProvider;
}

export function requireAllowedDomain({ name, domains }: SignInProvider, { email }: Claims): void {
  if (domains.length === 0 || domains.some((domain) => email?.endsWith(`@${domain}`))) return;
  const cause = email ? `Yours is ${email}.` : `${name} gave no verified address for you.`;
  throw new Refusal("forbidden", `This site is for addresses at ${domains.join(" or ")}. ${cause}`);
}
