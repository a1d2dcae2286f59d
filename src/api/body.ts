import { setImmediate as othersHaveRun } from "node:timers/promises";
import { TRPCError } from "@trpc/server";
import { JsonGauge } from "./json-gauge";

/** Enough for any request but a submission. */
export const SMALL_BODY_BYTES = 64 * 1024;

/** Enough for the largest upload as base64. */
const LARGE_BODY_BYTES = 32 * 1024 * 1024;

/** Enough for the largest source, and for the largest zip from a client that escapes each `/`. */
const MOST_AWKWARD_BYTES = 2 * 1024 * 1024;

const TOO_LARGE = {
  small: "A request holds at most 64 KB, unless it is a bot from a player who is signed in.",
  large: "A request holds at most 32 MB: a source is limited to 1 MB, and a zip or tar to 20 MB.",
  structure: "A request holds at most 64 KB of JSON outside its strings.",
  awkward:
    "A request holds at most 2 MB of escapes and characters outside ASCII: a source is limited to 1 MB.",
};

/** Hands over the body piece by piece. Gives false as soon as it is known to be over the limit. */
async function readPieces(
  request: Request,
  limit: number,
  take: (piece: Uint8Array<ArrayBuffer>) => void,
): Promise<boolean> {
  if (Number(request.headers.get("content-length")) > limit) return false;
  const { body } = request;
  if (!body) return true;
  const stream = body.getReader();
  try {
    let size = 0;
    for (let part = await stream.read(); part.value; part = await stream.read()) {
      size += part.value.length;
      if (size > limit) return false;
      take(part.value);
    }
    return true;
  } finally {
    // What is left of a refused body would block the connection's next request.
    stream.releaseLock();
    body.pipeTo(new WritableStream()).catch(() => {});
  }
}

/** The request's body, or null if it is over the limit. */
export async function readBody(request: Request, limit: number): Promise<Blob | null> {
  const pieces: Blob[] = [];
  const fits = await readPieces(request, limit, (piece) => pieces.push(new Blob([piece])));
  return fits ? new Blob(pieces) : null;
}

function tooLarge(cause: keyof typeof TOO_LARGE): TRPCError {
  return new TRPCError({ code: "PAYLOAD_TOO_LARGE", message: TOO_LARGE[cause] });
}

/** The same JSON. One wide character, as in a zip's name, would double the memory of the whole body. */
function inAscii(json: string): string {
  const escaped = json.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  // Only a copy is stored in one byte a character.
  return escaped === json ? json : Buffer.from(escaped).toString();
}

/**
 * The request's JSON, as text. It may be large only where a player may be
 * sending a bot, and then only if it is quick to parse.
 */
export async function jsonText(request: Request, mayBeLarge: boolean): Promise<string> {
  const gauge = new JsonGauge();
  const decoder = new TextDecoder();
  const pieces: string[] = [];
  const limit = mayBeLarge ? LARGE_BODY_BYTES : SMALL_BODY_BYTES;
  const fits = await readPieces(request, limit, (piece) => {
    gauge.add(piece);
    if (gauge.structure > SMALL_BODY_BYTES) throw tooLarge("structure");
    if (gauge.awkward > MOST_AWKWARD_BYTES) throw tooLarge("awkward");
    const text = decoder.decode(piece, { stream: true });
    // Escaped, a bad escape would read as a sound one.
    pieces.push(gauge.hasBadEscape ? text : inAscii(text));
  });
  if (!fits) throw tooLarge(mayBeLarge ? "large" : "small");
  // Joining copies the whole body, and so will parsing. Each gets a turn of the event loop to itself.
  await othersHaveRun();
  const text = [...pieces, decoder.decode()].join("");
  await othersHaveRun();
  return text;
}
