import { isTRPCClientError, type TRPCClientError } from "@trpc/client";
import { useRouter } from "next/navigation";
import { useState, useTransition } from "react";
import { ProxyAnswer, UNREACHABLE } from "@/api/proxy-answer";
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
  if (error.cause instanceof ProxyAnswer) return { message: error.cause.message };
  if (!error.data) return { message: UNREACHABLE };
  if (error.data.code === "UNAUTHORIZED") return { message: SIGNED_OUT };
  return { message: error.message, choices: error.data.choices, page: error.data.page };
}

/** Whether the server itself said no, and would say so again. */
export function isRefused(error: unknown): error is TRPCClientError<AppRouter> {
  return isTRPCClientError<AppRouter>(error) && (error.data?.httpStatus ?? 500) < 500;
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
