import { appRouter } from "@/api/router";
import { createCallerFactory } from "@/api/trpc";

const createCaller = createCallerFactory(appRouter);

/** A request's context, for a user or for a visitor. */
export function requestBy(core, user, address = "here") {
  return { core, user, identify: () => user, address };
}

/** The site's procedures, as this user calls them. */
export function apiOf(core, user) {
  return createCaller(requestBy(core, user));
}
