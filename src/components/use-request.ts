import { isTRPCClientError } from "@trpc/client";
import { useRouter } from "next/navigation";
import { useState, useTransition } from "react";
import type { AppRouter } from "@/api/router";
import { SIGNED_OUT } from "./wording";

export interface Problem {
  message: string;
  /** Values from which the person can pick to try again. */
  choices?: string[];
  /** The page on which they can remove the cause. */
  page?: string;
}

export function toProblem(error: unknown): Problem {
  if (!isTRPCClientError<AppRouter>(error)) {
    return { message: error instanceof Error ? error.message : String(error) };
  }
  if (!error.data) return { message: "The server can't be reached. Nothing is lost: try again." };
  if (error.data.code === "UNAUTHORIZED") return { message: SIGNED_OUT };
  return { message: error.message, choices: error.data.choices, page: error.data.page };
}

interface Requester {
  isPending: boolean;
  /** Why the last request failed. */
  problem: Problem | null;
  send(request: () => Promise<unknown>): void;
  /** Sends a request that makes something, and then opens its page: `${folder}/${id}`. */
  create(folder: string, request: () => Promise<{ id: number }>): void;
  dismiss(): void;
}

/** The state of whatever a button asks of the server. */
export function useRequest(): Requester {
  const router = useRouter();
  const [problem, setProblem] = useState<Problem | null>(null);
  const [isPending, startTransition] = useTransition();

  function send(request: () => Promise<unknown>): void {
    setProblem(null);
    startTransition(async () => {
      await request().catch((error: unknown) => setProblem(toProblem(error)));
    });
  }

  function create(folder: string, request: () => Promise<{ id: number }>): void {
    send(async () => {
      const { id } = await request();
      startTransition(() => router.push(`${folder}/${id}`));
    });
  }

  return { isPending, problem, send, create, dismiss: () => setProblem(null) };
}
