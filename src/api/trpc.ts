import { initTRPC, TRPCError } from "@trpc/server";
import type { User } from "@/server/accounts/players";
import type { Core } from "@/server/core";
import { adviceOf, explain } from "./errors";
import type { RouteMeta } from "./rest/route";

/** Who is asking. */
export interface Identity {
  user: User | null;
  /** Looks the user up again, for a stream that outlasts its session or token. */
  identify(): User | null;
  /** Set for a browser that is signed in. */
  sessionId?: string;
}

export interface RequestContext extends Identity {
  core: Core;
  address: string;
}

/** Who may call a procedure at all. What they are then shown is the core's to decide. */
export type Access = "visitor" | "player" | "organiser";

export type Meta = RouteMeta & { access?: Access };

const t = initTRPC
  .context<RequestContext>()
  .meta<Meta>()
  .create({
    // Keeps stack traces out of responses.
    isDev: false,
    sse: {
      ping: { enabled: true, intervalMs: 20_000 },
      // When a machine on the way loses power, no one closes the stream. It only falls silent.
      client: { reconnectAfterInactivityMs: 50_000 },
    },
    errorFormatter: ({ shape, error }) => ({
      ...shape,
      data: { ...shape.data, ...adviceOf(error) },
    }),
  });

export const { router, createCallerFactory } = t;

export function explainAndLog({ log }: Core, error: TRPCError, path: string): TRPCError {
  const explained = explain(error);
  if (explained.code === "INTERNAL_SERVER_ERROR") {
    log.error({ err: error.cause, path }, "A procedure failed");
  }
  return explained;
}

export const publicProcedure = t.procedure
  .meta({ access: "visitor" })
  .use(async ({ ctx, path, next }) => {
    const result = await next();
    if (result.ok) return result;
    throw explainAndLog(ctx.core, result.error, path);
  });

export const SIGN_IN_NEEDED = 'Sign in first, or send an API token as "Authorization: Bearer".';

export function requirePlayer(user: User | null): User {
  if (user) return user;
  throw new TRPCError({ code: "UNAUTHORIZED", message: SIGN_IN_NEEDED });
}

export function requireOrganiser(user: User | null): void {
  if (requirePlayer(user).isOrganiser) return;
  throw new TRPCError({ code: "FORBIDDEN", message: "Only organisers can do this." });
}

export const playerProcedure = publicProcedure
  .meta({ access: "player" })
  .use(({ ctx, next }) => next({ ctx: { user: requirePlayer(ctx.user) } }));

export const organiserProcedure = playerProcedure
  .meta({ access: "organiser" })
  .use(({ ctx, next }) => {
    requireOrganiser(ctx.user);
    return next();
  });
