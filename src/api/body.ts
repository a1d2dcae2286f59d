/** Enough for any request but a submission. */
export const SMALL_BODY_BYTES = 64 * 1024;

/** Enough for the largest upload as base64. */
export const LARGE_BODY_BYTES = 32 * 1024 * 1024;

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
