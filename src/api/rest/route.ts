import type { OpenApiMeta } from "trpc-to-openapi";

type Method = "GET" | "POST" | "PUT" | "DELETE";

/** For a route that does not take and give JSON. */
export interface Files {
  /** The media types of the file that it answers with. The procedure's output is `fileAnswer`. */
  gives?: string[];
  /** Its body is a file, which the procedure gets as `bytes`. Its other fields are in the query. */
  takes?: { what: string; mostBytes: number };
}

export type RouteMeta = OpenApiMeta & Files;

/** Gives the function with which a router serves its procedures as REST routes, under one tag. */
export function routesTagged(
  tag: string,
): (method: Method, path: `/${string}`, summary: string, files?: Files) => RouteMeta {
  // The document adds our own error shape in place of the library's.
  return (method, path, summary, files) => ({
    openapi: { method, path, summary, tags: [tag], errorResponses: [] },
    ...files,
  });
}
