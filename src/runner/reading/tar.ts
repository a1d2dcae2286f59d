import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import type { Header } from "tar-stream";
import { at, quote } from "@/engine";
import type { SourceFile } from "../source";
import { BadSource } from "./bad-source";
import { MAX_PATH_BYTES } from "./limits";
import { checkListedCount, type ListingRules, readListed, refuseLink } from "./listing";
import { isLitter } from "./litter";
import { keptMembers, type Member, pathInside, withLinksFollowed } from "./members";
import { tarEntries } from "./tar-entries";

/** These are left out, as they are from a folder. */
const WITHOUT_CONTENT: Header["type"][] = ["directory", "fifo", "character-device", "block-device"];

interface TarMember extends Member {
  /** Which of the tar's entries has its content. */
  position: number;
  size: number;
}

/**
 * A tar has no table of contents, so it is gone through twice: to list it and, once the list has
 * passed every check, for the files that are wanted. Litter is never held in memory.
 */
export async function readTar(bytes: Uint8Array, rules: ListingRules): Promise<SourceFile[]> {
  const files = await withLinksFollowed(keptMembers(await listMembers(bytes), rules));
  let contents: Promise<Buffer[]> | undefined;
  const listed = files.map(({ path, size, position }) => ({
    path,
    size,
    read: async () => {
      contents ??= unpack(bytes, files);
      return at(await contents, position);
    },
  }));
  return readListed(listed, rules);
}

async function listMembers(bytes: Uint8Array): Promise<TarMember[]> {
  const members: TarMember[] = [];
  const byName = new Map<string, TarMember>();
  let count = 0;
  for await (const { header } of tarEntries(bytes)) {
    const position = count;
    checkListedCount(++count);
    const { name, target, isSparse } = detailsOf(header);
    const path = pathInside("tar", name);
    if (WITHOUT_CONTENT.includes(header.type) || path.endsWith("/")) continue;
    if (isSparse) {
      // The parser can step over one in the PAX format, but may lose its place after GNU's own.
      if (header.type && isLitter(path)) continue;
      refuseSparse(path);
    }
    const own = { path, position, size: header.size };
    const member = memberOf(header.type, own, target, byName);
    // GNU tar links a file to itself if the command names it twice.
    if (header.type === "link" && byName.get(target)?.path === path) continue;
    members.push(member);
    byName.set(name, member);
  }
  return members;
}

function memberOf(
  type: Header["type"],
  own: TarMember,
  target: string,
  earlier: ReadonlyMap<string, TarMember>,
): TarMember {
  const brokenLink = { ...own, readLink: async () => refuseLink(own.path) };
  if (type === "symlink") {
    if (Buffer.byteLength(target) > MAX_PATH_BYTES) return brokenLink;
    return { ...own, readLink: async () => target };
  }
  if (type !== "link") return own;
  // A hard link is another name for an earlier entry, even one that is litter.
  const original = earlier.get(target);
  return original ? { ...original, path: own.path } : brokenLink;
}

function detailsOf(header: Header): { name: string; target: string; isSparse: boolean } {
  const pax = (header.pax ?? {}) as Record<string, string | undefined>;
  return {
    name: pax["GNU.sparse.name"] || pax.path || decodeName(header.name),
    target: pax.linkpath || decodeName(header.linkname ?? ""),
    // The parser gives no type to GNU's older form of a sparse file.
    isSparse: !header.type || Object.keys(pax).some((key) => key.startsWith("GNU.sparse.")),
  };
}

/** A tar does not say how its names are encoded, so they are read as code is. */
function decodeName(raw: string): string {
  const bytes = Buffer.from(raw, "latin1");
  return isUtf8(bytes) ? bytes.toString() : legacyHookDecode(bytes, "windows-1252");
}

function refuseSparse(path: string): never {
  throw new BadSource(
    `${quote(path)} is stored as a sparse file. Make the tar without --sparse, or use a zip.`,
  );
}

/** The files' contents, each at its position. */
async function unpack(bytes: Uint8Array, files: readonly TarMember[]): Promise<Buffer[]> {
  const wanted = new Set(files.map(({ position }) => position));
  const contents: Buffer[] = [];
  let position = 0;
  for await (const { content } of tarEntries(bytes)) {
    if (wanted.delete(position)) contents[position] = await buffer(content);
    if (wanted.size === 0) break;
    position++;
  }
  return contents;
}
