import type { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { ZodError, z } from "zod";
import { adviceOf } from "../errors";
import { issuesByPath } from "../issues";

/** Every code that a route can fail with, and what it means. */
export const FAILURES = {
  BAD_REQUEST: "The input is wrong.",
  UNAUTHORIZED: "A token or password is missing or wrong.",
  FORBIDDEN: "You may not do this, or not now.",
  NOT_FOUND: "There is no such thing, or it is hidden from you.",
  METHOD_NOT_SUPPORTED: "The route takes other methods, which `Allow` lists.",
  CONFLICT: "It clashes with something that exists.",
  PAYLOAD_TOO_LARGE: "The body is over its limit.",
  TOO_MANY_REQUESTS: "A rate limit is reached. `Retry-After` gives the wait in seconds.",
  INTERNAL_SERVER_ERROR: "The server is at fault.",
  SERVICE_UNAVAILABLE: "The server can't do this for now.",
} satisfies Partial<Record<TRPCError["code"], string>>;

export const failure = z.object({
  code: z.enum(Object.keys(FAILURES)),
  message: z.string().describe("Names the cause, for a person."),
  choices: z.array(z.string()).optional().describe("Values to pick from for another try."),
  retryAfter: z.number().int().optional().describe("On a rate limit, the seconds to wait."),
  page: z.string().optional().describe("The path of a page on which to remove the cause."),
});

export function failureResponse(error: TRPCError, headers: Record<string, string> = {}): Response {
  const { code, cause } = error;
  const message = cause instanceof ZodError ? issuesByPath(cause) : error.message;
  const body: z.infer<typeof failure> = { code, message, ...adviceOf(error) };
  return Response.json(body, {
    status: getHTTPStatusCodeFromError(error),
    headers: {
      ...headers,
      ...(body.retryAfter && { "retry-after": String(body.retryAfter) }),
      ...(code === "UNAUTHORIZED" && { "www-authenticate": "Bearer" }),
    },
  });
}
