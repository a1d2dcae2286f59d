import { requireOwnAnswer, UNREACHABLE } from "@/api/proxy-answer";
import { SIGNED_OUT } from "./wording";

/** Calls a route of ours outside tRPC. It rejects with a message for the user. */
export async function fetchJson<Answer>(
  address: string,
  request?: RequestInit,
  ifUnsent = UNREACHABLE,
): Promise<Answer> {
  const response = await fetch(address, request).catch(() => {
    throw new Error(ifUnsent);
  });
  if (response.status === 401) throw new Error(SIGNED_OUT);
  const answer = await requireOwnAnswer(response).json();
  if (!response.ok) throw new Error(answer.message);
  return answer;
}
