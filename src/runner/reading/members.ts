// The guards that every kind of archive passes.
import path from "node:path";
import { quote } from "@/engine";
import { BadSource } from "./bad-source";
import { checkFileCount, type ListingRules, refuseLink } from "./listing";

export type ArchiveFormat = "zip" | "tar";

export interface Member {
  /** From `pathInside`. */
  path: string;
  /** Only a link has this. It gives where the link leads, from the link's own folder. */
  readLink?(): Promise<string>;
}

/** A member's name as a plain relative path. Windows may write `\` for `/`. */
export function pathInside(format: ArchiveFormat, name: string): string {
  const slashed = name.replaceAll("\\", "/");
  if (/^(?:[a-z]:|\/)|(?:^|\/)\.\.(?:\/|$)/i.test(slashed)) {
    throw new BadSource(`The path ${quote(slashed)} leads out of the ${format}.`);
  }
  return path.posix.normalize(slashed);
}

/** Leaves out folders and litter. */
export function keptMembers<Kind extends Member>(
  members: readonly Kind[],
  { isLitter }: ListingRules,
): Kind[] {
  const paths = new Set(members.map((member) => member.path));
  const hasFile = (file: string): boolean => paths.has(file);
  const kept = members.filter(({ path }) => !path.endsWith("/") && !isLitter(path, hasFile));
  checkFileCount(kept.length);
  return kept;
}

/** A link becomes a copy of its file, so that no link ever reaches a disk. */
export async function withLinksFollowed<Kind extends Member>(
  members: readonly Kind[],
): Promise<Kind[]> {
  const files: Kind[] = [];
  for (const member of members) {
    const target = await member.readLink?.();
    files.push(target === undefined ? member : copyOfTarget(member.path, target, members));
  }
  return files;
}

function copyOfTarget<Kind extends Member>(
  link: string,
  target: string,
  members: readonly Kind[],
): Kind {
  const wanted = path.posix.join(path.posix.dirname(link), target);
  const found = members.find((member) => member.path === wanted && !member.readLink);
  return found && !path.posix.isAbsolute(target) ? { ...found, path: link } : refuseLink(link);
}
