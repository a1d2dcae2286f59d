import type { OpenApiMeta } from "trpc-to-openapi";

type Method = "GET" | "POST" | "DELETE";

/** Gives the function with which a router serves its procedures as REST routes, under one tag. */
export function routesTagged(
  tag: string,
): (method: Method, path: `/${string}`, summary: string) => OpenApiMeta {
  // The document adds our own error shape in place of the library's.
  return (method, path, summary) => ({
    openapi: { method, path, summary, tags: [tag], errorResponses: [] },
  });
}
