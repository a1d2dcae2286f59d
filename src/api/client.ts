import { createTRPCClient, httpLink, httpSubscriptionLink, splitLink } from "@trpc/client";
import { requireOwnAnswer } from "./proxy-answer";
import type { AppRouter } from "./router";

const url = "/api/trpc";

/** The API as the browser calls it. */
export const client = createTRPCClient<AppRouter>({
  links: [
    splitLink({
      condition: ({ type }) => type === "subscription",
      true: httpSubscriptionLink({ url }),
      false: httpLink({
        url,
        fetch: (address, init) => fetch(address, init).then(requireOwnAnswer),
      }),
    }),
  ],
});
