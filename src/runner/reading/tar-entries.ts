// Goes through a tar as a stream, so that little of it is in memory at once.
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { type Extract, extract, type Header } from "tar-stream";
import { BadSource } from "./bad-source";
import { MAX_TAR_BYTES, MAX_TAR_HEADER_BYTES, megabytes } from "./limits";

const BLOCK_BYTES = 512;
const CHUNK_BYTES = 64 * 1024;
/** A tar with nothing in it is two blocks of zeros, which most tools pad to twenty. */
const EMPTY_TAR_SIZES = [2 * BLOCK_BYTES, 20 * BLOCK_BYTES];
/** The oldest format, which `make dist` still writes, has no "ustar": only a checksum shows. */
const FIRST_HEADER = /^.{257}ustar(?:\0| {2}\0)|^.{148}[0-7]{6}\0 /s;

interface TarEntry {
  header: Header;
  /** Skipped, unless it is read before the next entry is asked for. */
  content: AsyncIterable<Uint8Array>;
}

interface Progress {
  /** The sizes of the entries so far, added up. */
  contentBytes: number;
  unpackedBytes: number;
  lastBlock: Uint8Array;
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function isTar(bytes: Uint8Array): boolean {
  if (EMPTY_TAR_SIZES.includes(bytes.length) && isZeros(bytes)) return true;
  return FIRST_HEADER.test(Buffer.from(bytes.subarray(0, BLOCK_BYTES)).toString("latin1"));
}

/** The entries of a tar, gzipped or not. Names outside `header.pax` are a character to a byte. */
export async function* tarEntries(bytes: Uint8Array): AsyncGenerator<TarEntry> {
  const progress: Progress = { contentBytes: 0, unpackedBytes: 0, lastBlock: new Uint8Array() };
  const parser = newParser();
  // An error anywhere in the pipeline comes out of the loop below.
  pipeline(
    metered(chunksOf(bytes), progress),
    parser as unknown as NodeJS.WritableStream,
    () => {},
  );

  let entriesEnd = 0;
  for await (const entry of parser) {
    const { header, offset } = entry;
    // The parser would wait for ever for the end of such an entry.
    if (!Number.isInteger(header.size)) throw new Error("a file has no size");
    const size = header.type === "directory" ? 0 : header.size;
    progress.contentBytes += size;
    checkUnpackedSize(progress.contentBytes);
    entriesEnd = offset + BLOCK_BYTES + size;
    yield { header, content: entry as unknown as AsyncIterable<Uint8Array> };
    entry.resume();
  }
  // A tar ends in blocks of zeros. Nothing else shows that one was cut between two files.
  if (progress.unpackedBytes < entriesEnd + BLOCK_BYTES || !isZeros(progress.lastBlock)) {
    throw new Error("Unexpected end of data");
  }
}

function newParser(): Extract {
  const options = {
    highWaterMark: CHUNK_BYTES,
    filenameEncoding: "latin1",
    allowUnknownFormat: true,
  };
  // It copies a global header into each later header, so a large one would keep it busy for hours.
  // It has no option to ignore them, and all that they hold in practice is git's commit id.
  return Object.defineProperty(extract(options), "_paxGlobal", { get: () => null, set: () => {} });
}

async function* chunksOf(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  if (isGzip(bytes)) return yield* createGunzip({ chunkSize: CHUNK_BYTES }).end(bytes);
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
  }
}

async function* metered(
  chunks: AsyncIterable<Uint8Array>,
  progress: Progress,
): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    if (progress.unpackedBytes === 0 && !isTar(chunk)) refusePlainGzip();
    progress.unpackedBytes += chunk.length;
    progress.lastBlock = chunk.subarray(-BLOCK_BYTES);
    checkUnpackedSize(progress.unpackedBytes);
    // Headers take far longer to parse than files take to skip, and their names are kept.
    if (progress.unpackedBytes - progress.contentBytes > MAX_TAR_HEADER_BYTES) {
      const limit = megabytes(MAX_TAR_HEADER_BYTES);
      throw new BadSource(`The tar's headers and padding are over the limit of ${limit}.`);
    }
    yield chunk;
  }
  if (progress.unpackedBytes === 0) refusePlainGzip();
}

function checkUnpackedSize(bytes: number): void {
  if (bytes <= MAX_TAR_BYTES) return;
  throw new BadSource(
    `The tar unpacks to more than the limit of ${megabytes(MAX_TAR_BYTES)}. ` +
      "Leave out what is not needed, such as build output.",
  );
}

function refusePlainGzip(): never {
  throw new BadSource("It is packed with gzip, but holds no tar. Use a zip or a .tar.gz.");
}

function isZeros(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte === 0);
}
