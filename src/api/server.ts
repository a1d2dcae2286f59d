import { headers } from "next/headers";
import { cache } from "react";
import { sessionIdentity } from "./auth";
import { addressOf, core } from "./bridge";
import { appRouter } from "./router";
import { createCallerFactory } from "./trpc";

const createCaller = createCallerFactory(appRouter);

/** The API as server components and actions call it, for the user of the current request. */
export const api = cache(async (): Promise<ReturnType<typeof createCaller>> => {
  const sent = await headers();
  return createCaller({ core: core(), ...(await sessionIdentity(sent)), address: addressOf(sent) });
});
