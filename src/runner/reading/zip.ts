import { isUtf8 } from "node:buffer";
import { constants } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { quote, sum } from "@/engine";
import type { SourceFile } from "../source";
import { BadSource } from "./bad-source";
import { MAX_PATH_BYTES } from "./limits";
import {
  checkFileCount,
  checkListedCount,
  isLitter,
  type ListedFile,
  readListed,
  refuseLink,
} from "./listing";

/** How a zip starts: with a file, or with the end record if it has none. */
const SIGNATURES = ["504b0304", "504b0506"];
const STORED = 0;
const DEFLATED = 8;

interface Member {
  path: string;
  entry: Entry;
}

export function isZip(bytes: Uint8Array): boolean {
  return SIGNATURES.includes(Buffer.from(bytes.subarray(0, 4)).toString("hex"));
}

/** Unpacks a zip in memory. No file may come out larger than its header says. */
export async function readZip(bytes: Uint8Array, mostBytes?: number): Promise<SourceFile[]> {
  try {
    const options = { decodeStrings: false, validateEntrySizes: true };
    const zip = await yauzl.fromBufferPromise(Buffer.from(bytes), options);
    const members = await listMembers(zip);
    // Files that share their packed bytes could keep us unpacking for minutes.
    if (sum(members.map(({ entry }) => entry.compressedSize)) > bytes.length) {
      throw new Error("its files claim more bytes than it has");
    }
    const listed: ListedFile[] = [];
    for (const member of members) {
      const { entry } = isLink(member) ? await followLink(zip, member, members) : member;
      const read = (): Promise<Buffer> => unpack(zip, entry);
      listed.push({ path: member.path, size: entry.uncompressedSize, read });
    }
    return await readListed(listed, mostBytes);
  } catch (error) {
    if (error instanceof BadSource || !(error instanceof Error)) throw error;
    throw new BadSource(`The zip is damaged: ${quote(error.message)}. Make it again.`);
  }
}

async function listMembers(zip: ZipFile): Promise<Member[]> {
  checkListedCount(zip.entryCount);
  const members: Member[] = [];
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    if (yauzl.validateFileName(name) !== null) {
      throw new BadSource(`The path ${quote(name)} leads out of the zip.`);
    }
    const member = { path: path.posix.normalize(name), entry };
    if (member.path.endsWith("/") || isLitter(member.path)) continue;
    checkCanUnpack(member);
    members.push(member);
  }
  checkFileCount(members.length);
  return members;
}

/** macOS and Linux write names in UTF-8 without saying so, and Windows may write `\` for `/`. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  const name = isUtf8(fileNameRaw)
    ? fileNameRaw.toString()
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  return name.replaceAll("\\", "/");
}

function checkCanUnpack({ entry }: Member): void {
  if (entry.isEncrypted()) throw new BadSource("The zip is encrypted. Make it with no password.");
  if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED) {
    throw new BadSource("The zip is packed by an unusual method. Make it with Deflate.");
  }
}

function isLink({ entry }: Member): boolean {
  return ((entry.externalFileAttributes >>> 16) & constants.S_IFMT) === constants.S_IFLNK;
}

/** A link becomes a copy of its file, so that no link ever reaches a disk. */
async function followLink(zip: ZipFile, link: Member, members: readonly Member[]): Promise<Member> {
  if (link.entry.uncompressedSize > MAX_PATH_BYTES) refuseLink(link.path);
  const target = (await unpack(zip, link.entry)).toString();
  const wanted = path.posix.join(path.posix.dirname(link.path), target);
  const found = members.find((member) => member.path === wanted && !isLink(member));
  return found && !path.posix.isAbsolute(target) ? found : refuseLink(link.path);
}

async function unpack(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const content = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(content) !== entry.crc32) throw new Error(`wrong checksum for ${nameOf(entry)}`);
  return content;
}
