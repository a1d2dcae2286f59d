// A name in the cache says whose build it is, so that builds can be erased without being opened.
import { randomUUID } from "node:crypto";

/** Starts the name of anything that is being made or removed. */
const DRAFT_PREFIX = "draft-";

/** The hash of a player's source, or else the kind of build that holds no such source. */
const OWNER = "[0-9a-f]{64}|toolchain|executable";
const OWNED_NAME = new RegExp(`^(?:${DRAFT_PREFIX})?(${OWNER})-`);
/** Version 0.1.0 names a build by its key alone. */
const BUILD_NAME = new RegExp(`^((${OWNER})-)?[0-9a-f]{32}$`);

export const buildName = (owner: string, key: string): string => `${owner}-${key}`;

export const draftName = (build: string): string => `${DRAFT_PREFIX}${build}-${randomUUID()}`;

export const isDraftOf = (build: string, name: string): boolean =>
  name.startsWith(`${DRAFT_PREFIX}${build}-`);

export const isBuild = (name: string): boolean => BUILD_NAME.test(name);

export const isDraft = (name: string): boolean => name.startsWith(DRAFT_PREFIX);

/** Whether it is a build or a draft that might hold anyone's source. */
export function hasNoOwner(name: string): boolean {
  return (isBuild(name) || isDraft(name)) && !OWNED_NAME.test(name);
}

/** The hash of the player's source that a build or a draft is of. */
export function sourceOf(name: string): string | undefined {
  const owner = OWNED_NAME.exec(name)?.[1];
  return owner === "toolchain" || owner === "executable" ? undefined : owner;
}
