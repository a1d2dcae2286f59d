import type { Language } from "../languages/language";
import { shortfallIn } from "../languages/libraries";
import type { Toolchain } from "../toolchains/toolchain";

const LOG_KB = 16;
/** More is read than is kept, since the errors may come after many warnings. */
export const RAW_LOG_BYTES = 2 ** 20;

/** Changes a file's name where a log gives it without a folder. */
export function withFileNamed(log: string, from: string, to: string): string {
  const escaped = from.replace(/[^\w/]/g, "\\$&");
  return log.replace(new RegExp(`(?<![\\w./-])(?:\\./)?${escaped}(?![\\w-])`, "g"), () => to);
}

/** What a player gets to read of all that a build printed. */
export function readableLog(
  printed: string,
  { language, toolchain }: { language: Language; toolchain: Toolchain },
  notes: string[] = [],
): string {
  const bytes = Buffer.from((toolchain.tidyLog?.(printed) ?? printed).trimEnd());
  const head = bytes.toString("utf8", 0, LOG_KB * 1024);
  const cut = bytes.length > LOG_KB * 1024 ? `[The log is cut at ${LOG_KB} KB.]` : undefined;
  const shortfall = shortfallIn(head, language, toolchain);
  return [head, cut, ...notes.slice(0, 10), shortfall].filter(Boolean).join("\n");
}
