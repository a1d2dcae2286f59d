import { isUtf8 } from "node:buffer";
import { constants } from "node:fs";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { sum } from "@/engine";
import type { SourceFile } from "../source";
import { BadSource } from "./bad-source";
import { MAX_PATH_BYTES } from "./limits";
import { checkListedCount, type ListingRules, readListed, refuseLink } from "./listing";
import { keptMembers, type Member, pathInside, withLinksFollowed } from "./members";

/** How a zip starts: with a file, or with the end record if it has none. */
const SIGNATURES = ["504b0304", "504b0506"];
const STORED = 0;
const DEFLATED = 8;

interface ZipMember extends Member {
  entry: Entry;
}

export function isZip(bytes: Uint8Array): boolean {
  return SIGNATURES.includes(Buffer.from(bytes.subarray(0, 4)).toString("hex"));
}

/** No file may come out larger than its header says. */
export async function readZip(bytes: Uint8Array, rules: ListingRules): Promise<SourceFile[]> {
  const options = { decodeStrings: false, validateEntrySizes: true };
  const zip = await yauzl.fromBufferPromise(Buffer.from(bytes), options);
  const members = keptMembers(await listMembers(zip), rules);
  for (const { entry } of members) checkCanUnpack(entry);
  // Files that share their packed bytes could keep us unpacking for minutes.
  if (sum(members.map(({ entry }) => entry.compressedSize)) > bytes.length) {
    throw new Error("its files claim more bytes than it has");
  }
  const listed = (await withLinksFollowed(members)).map(({ path, entry }) => ({
    path,
    size: entry.uncompressedSize,
    read: () => unpack(zip, entry),
  }));
  return readListed(listed, rules);
}

async function listMembers(zip: ZipFile): Promise<ZipMember[]> {
  checkListedCount(zip.entryCount);
  const members: ZipMember[] = [];
  for await (const entry of zip.eachEntry()) {
    const path = pathInside("zip", nameOf(entry));
    const readLink = async (): Promise<string> =>
      entry.uncompressedSize > MAX_PATH_BYTES
        ? refuseLink(path)
        : (await unpack(zip, entry)).toString();
    members.push({ path, entry, ...(isLink(entry) && { readLink }) });
  }
  return members;
}

/** macOS and Linux write names in UTF-8 without saying so. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  return isUtf8(fileNameRaw)
    ? fileNameRaw.toString()
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}

function checkCanUnpack(entry: Entry): void {
  if (entry.isEncrypted()) throw new BadSource("The zip is encrypted. Make it with no password.");
  if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED) {
    throw new BadSource("The zip is packed by an unusual method. Make it with Deflate.");
  }
}

function isLink(entry: Entry): boolean {
  return ((entry.externalFileAttributes >>> 16) & constants.S_IFMT) === constants.S_IFLNK;
}

async function unpack(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const content = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(content) !== entry.crc32) throw new Error(`wrong checksum for ${nameOf(entry)}`);
  return content;
}
