import { TRPCError } from "@trpc/server";

/** Enough for any request but a submission. */
export const SMALL_BODY_BYTES = 64 * 1024;

/** Enough for the largest upload as base64. */
const LARGE_BODY_BYTES = 32 * 1024 * 1024;

/** The request's body, or null as soon as it is known to be over the limit. */
export async function readBody(request: Request, limit: number): Promise<Blob | null> {
  if (Number(request.headers.get("content-length")) > limit) return null;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const stream = request.body?.getReader();
  let size = 0;
  for (let part = await stream?.read(); part?.value; part = await stream?.read()) {
    size += part.value.length;
    if (size > limit) return null;
    chunks.push(part.value);
  }
  return new Blob(chunks);
}

/** The request's body, which may be large only where a player may be sending a bot. */
export async function boundedBody(request: Request, mayBeLarge: boolean): Promise<Blob> {
  const body = await readBody(request, mayBeLarge ? LARGE_BODY_BYTES : SMALL_BODY_BYTES);
  if (body) return body;
  const message = mayBeLarge
    ? "A request holds at most 32 MB: a source is limited to 1 MB, and a zip to 20 MB."
    : "A request holds at most 64 KB, unless it is a bot from a player who is signed in.";
  throw new TRPCError({ code: "PAYLOAD_TOO_LARGE", message });
}
