import { PassThrough, Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { ZipFile } from "yazl";

export interface ZipEntry {
  path: string;
  content: Buffer;
  time: Date;
}

/** A checksum is worked out on the event loop, so a large file goes in pieces. */
const PIECE_BYTES = 64 * 1024;

function* piecesOf(content: Buffer): Generator<Buffer> {
  for (let start = 0; start < content.length; start += PIECE_BYTES) {
    yield content.subarray(start, start + PIECE_BYTES);
  }
}

async function fill(zip: ZipFile, entries: AsyncIterable<ZipEntry>): Promise<void> {
  for await (const { path, content, time } of entries) {
    const pieces = Readable.from(piecesOf(content), { objectMode: false });
    zip.addReadStream(pieces, path, { mtime: time });
    await finished(pieces);
  }
  zip.end();
}

/** Asks for each entry only when the reader has taken the last, so a slow one holds little memory. */
export function zipStream(entries: AsyncIterable<ZipEntry>): ReadableStream<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  // A failure breaks the download off, so that nobody takes half an archive for the whole.
  fill(zip, entries).catch((error: Error) => output.destroy(error));
  // Node's own default would count each piece as one byte, and queue thousands.
  return Readable.toWeb(output, { strategy: { highWaterMark: 1 } }) as ReadableStream<Uint8Array>;
}
