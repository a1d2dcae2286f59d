import path from "node:path";
import type { CodeFile } from "@/similarity";
import { findLanguage } from "../languages";
import type { Source } from "../source";
import { MB } from "./limits";
import { cleanText } from "./text";

/** How much of one bot's code the copy check reads. */
export const MAX_COMPARED_BYTES = 2 * MB;

export interface BotCode {
  files: CodeFile[];
  /** Whether it has more code than was read. */
  isCut: boolean;
}

/** A bot's code, without its data and manifests. The smallest files come first: a huge one is a table. */
export function codeOf({ language: id, entry, files }: Source): BotCode {
  // A stored bot may be in a language whose settings file has since been removed.
  const { name = id, extensions = [path.extname(entry)], alsoReads = [] } = findLanguage(id) ?? {};
  const endings = [...extensions, ...alsoReads];
  const smallestFirst = files
    .filter(
      (file) => file.path === entry || endings.includes(path.extname(file.path).toLowerCase()),
    )
    .sort((a, b) => a.content.length - b.content.length);
  const code: CodeFile[] = [];
  let room = MAX_COMPARED_BYTES;
  for (const file of smallestFirst) {
    const text = room > 0 && cleanText(new TextDecoder().decode(file.content.subarray(0, room)));
    if (text) code.push({ path: file.path, language: name, text });
    room -= file.content.length;
  }
  return { files: code, isCut: room < 0 };
}
