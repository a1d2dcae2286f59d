// The server's own requests to the provider, for a sign-in or for the check at start.

import { readResponse } from "@/runner/reading/response";
import type { Context } from "../context";
import { Refusal } from "../refusal";
import { type ProviderSetting, requireProvider } from "./ways-in";

const PATIENCE_SECONDS = 10;
const MOST_BYTES = 2 ** 20;

/** The provider gave no answer that could be read. */
export class ProviderAway extends Refusal {
  constructor(
    provider: string,
    /** What it did, in words that can follow its name. */
    readonly fault: string,
    override readonly cause?: unknown,
  ) {
    super("unavailable", `${provider} ${fault}. Try again in a while.`);
  }
}

/** Each step of a sign-in makes the server call the provider, which a visitor must not flood. */
export function countProviderCall({ rateLimits }: Context, address: string): Promise<void> {
  return rateLimits.provider.spend(address);
}

/** A `fetch` that reads the whole answer at once, so that one limit on time and size covers it. */
export async function callProvider(
  setting: ProviderSetting,
  address: RequestInfo | URL,
  init?: RequestInit,
): Promise<Response> {
  const { name } = requireProvider(setting);
  const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  const giveUp = (cause: unknown): never => {
    const slow = `gave no answer in ${PATIENCE_SECONDS} seconds`;
    throw new ProviderAway(name, signal.aborted ? slow : "can't be reached", cause);
  };
  const response = await fetch(address, { ...init, signal, redirect: "manual" }).catch(giveUp);
  const body = await readResponse(response, MOST_BYTES).catch(giveUp);
  if (response.status >= 500)
    throw new ProviderAway(name, `is out of order (HTTP ${response.status})`);
  if (!body) throw new ProviderAway(name, "sent an answer of over 1 MB");
  return new Response(response.body && body, response);
}
