import { type TRPC_ERROR_CODE_KEY, TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import type { Refusal, RefusalCode } from "@/server/refusal";
import { issuesInWords } from "./issues";

const CODES: Record<RefusalCode, TRPC_ERROR_CODE_KEY> = {
  invalid: "BAD_REQUEST",
  unauthorised: "UNAUTHORIZED",
  forbidden: "FORBIDDEN",
  "not-found": "NOT_FOUND",
  conflict: "CONFLICT",
  "rate-limited": "TOO_MANY_REQUESTS",
  unavailable: "SERVICE_UNAVAILABLE",
};

export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}

/** What a refusal tells of trying again. */
export function adviceOf({ cause }: TRPCError): Pick<Refusal, "choices" | "retryAfter" | "page"> {
  if (!isRefusal(cause)) return {};
  return { choices: cause.choices, retryAfter: cause.retryAfter, page: cause.page };
}

/** Rewords what a procedure threw, so that its message names the cause and gives nothing away. */
export function explain(error: TRPCError): TRPCError {
  const { code, cause } = error;
  if (isRefusal(cause)) {
    return new TRPCError({ code: CODES[cause.code], message: cause.message, cause });
  }
  if (code === "BAD_REQUEST" && cause instanceof ZodError) {
    return new TRPCError({ code, message: issuesInWords(cause), cause });
  }
  if (code !== "INTERNAL_SERVER_ERROR") return error;
  return new TRPCError({ code, message: "Something went wrong on the server. Its log has more." });
}
