// The server's own requests to the provider, from the site and from the check at start.

/** Where the provider sends a browser back to. next-auth makes it from the provider's id. */
export const CALLBACK_PATH = "/api/auth/callback/oidc";

const PATIENCE_SECONDS = 10;
const MOST_BYTES = 2 ** 20;

/** The provider gave no answer that could be read. The message follows its name in a sentence. */
export class ProviderAway extends Error {}

/** A `fetch` that reads the whole answer at once, so that one limit on time and size covers it. */
export async function callProvider(
  address: RequestInfo | URL,
  init?: RequestInit,
): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  try {
    const response = await fetch(address, { ...init, signal, redirect: "manual" });
    if (response.status >= 500) throw new ProviderAway(`is out of order (HTTP ${response.status})`);
    return new Response(await wholeBody(response), response);
  } catch (cause) {
    if (cause instanceof ProviderAway) throw cause;
    const slow = `gave no answer in ${PATIENCE_SECONDS} seconds`;
    throw new ProviderAway(signal.aborted ? slow : "can't be reached", { cause });
  }
}

async function wholeBody({ body }: Response): Promise<Blob | null> {
  if (!body) return null;
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const piece of body) {
    size += piece.length;
    if (size > MOST_BYTES) throw new ProviderAway("sent an answer of over 1 MB");
    pieces.push(piece);
  }
  return new Blob(pieces);
}
