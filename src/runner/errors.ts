import type { JobFailure } from "./jobs";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function failure(message: string): JobFailure {
  return { status: "failed", message };
}
