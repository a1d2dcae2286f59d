import { listed } from "@/engine";
import type { Toolchain } from "../toolchains/toolchain";
import type { Language } from "./language";

/** A fault's message is public, so it repeats nothing of a bot's stderr but such a name. */
const PLAIN_NAME = /^[\w@][\w./-]{0,59}$/;

/** Names the library whose absence a build log or a crash shows, and those that there are. */
export function shortfallIn(
  text: string,
  { name, missingLibrary }: Language,
  { libraries = [] }: Toolchain,
): string | undefined {
  const missing = missingLibrary?.exec(text)?.slice(1).find(Boolean);
  if (!missing || !PLAIN_NAME.test(missing)) return undefined;
  const offer =
    libraries.length > 0
      ? listed(["its standard library", ...libraries])
      : "only its standard library";
  return `"${missing}" is neither one of the bot's files nor a library that is installed. ${name} has ${offer} here.`;
}
