import { client } from "@/api/client";
import type { SubmissionSummary } from "@/api/types";
import { MAX_SOURCE_BYTES, megabytes } from "@/runner/reading/limits";
import type { Language } from "../draft";
import type { Offer } from "./use-draft";

export interface OwnVersion extends SubmissionSummary {
  /** The editor can open it only if this is 1. */
  fileCount: number;
}

// Each of these rejects, with a message for the player, what the editor can't hold.

const ONE_FILE_ONLY = "The editor holds one file of text. Upload anything else on the Play tab.";
const TOO_LARGE = `is over the editor's limit of ${megabytes(MAX_SOURCE_BYTES)}.`;

/** A file whose name tells no language is taken to be in the open one. */
export async function openFile(
  file: File,
  languages: readonly Language[],
  openLanguage: string,
): Promise<Offer> {
  if (file.size > MAX_SOURCE_BYTES) {
    throw new Error(`${file.name} ${TOO_LARGE}`);
  }
  const text = await file.text();
  if (/[\0\uFFFD]/.test(text)) throw new Error(`${file.name} is not UTF-8 text. ${ONE_FILE_ONLY}`);
  const named = languages.find(({ extensions }) =>
    extensions.some((each) => file.name.toLowerCase().endsWith(each)),
  );
  const source = text.replace(/\r\n?/g, "\n");
  return { name: file.name, language: named?.id ?? openLanguage, source };
}

export async function openVersion(bot: { id: number; version: number }): Promise<Offer> {
  const { language, files } = await client.submissions.source.query({ id: bot.id, omit: "large" });
  const file = files.length === 1 ? files[0] : undefined;
  if (file?.isTooLarge) throw new Error(`Version ${bot.version} ${TOO_LARGE}`);
  const source = file?.text;
  if (typeof source !== "string") {
    throw new Error(`Version ${bot.version} is not a single source file. ${ONE_FILE_ONLY}`);
  }
  return { name: `version ${bot.version}`, language, source };
}
