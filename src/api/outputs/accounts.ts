import { z } from "zod";
import type { SignInTicket } from "@/server/accounts/accounts";
import type { IdentitySummary } from "@/server/accounts/identities";
import type { User } from "@/server/accounts/players";
import type { SessionSummary } from "@/server/accounts/sessions";
import type { NewToken, TokenSummary } from "@/server/accounts/tokens";
import type { Profile } from "@/server/queries/profile";
import { count, instant, player } from "./common";
import { schemaOf } from "./schema-of";
import { submissionSummary } from "./submissions";

export const account = schemaOf<User>()(
  z.object({ id: count, name: z.string(), isOrganiser: z.boolean(), hasPassword: z.boolean() }),
);

export const profile = schemaOf<Profile>()(
  z.object({
    ...player.shape,
    isOrganiser: z.boolean(),
    members: z.array(player).nullable().describe("Null unless it is a team."),
    teams: z.array(player).describe("The player's teams that have a bot."),
    description: z.string().nullable().describe("How a house bot plays."),
    joinedAt: instant,
    activeBots: z.array(submissionSummary),
    recentSubmissions: z.array(submissionSummary),
  }),
);

export const tokenSummary = schemaOf<TokenSummary>()(
  z.object({ id: count, name: z.string(), createdAt: instant }),
);

export const sessionSummary = schemaOf<SessionSummary>()(
  z.object({
    id: z.string(),
    device: z.string(),
    createdAt: instant,
    lastSeenAt: instant,
    isCurrent: z.boolean().describe("It is the one that asks."),
  }),
);

export const identitySummary = schemaOf<IdentitySummary>()(
  z.object({
    issuer: z.string(),
    subject: z.string().describe("The provider's id for you."),
    email: z.string().nullable().describe("The address that the provider last vouched for."),
  }),
);

export const newToken = schemaOf<NewToken>()(
  z
    .object({ id: count, token: z.string().describe("It is shown only this once.") })
    .meta({ id: "NewToken" }),
);

export const signInTicket = schemaOf<SignInTicket>()(
  z.object({
    signInToken: z.string().describe("Starts one session in a browser."),
  }),
);

export const ownData = z
  .record(z.string(), z.unknown())
  .describe(
    "The account, and its identities, tokens, sessions, contests, submissions, tests, sources and matches.",
  );
