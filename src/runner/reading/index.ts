import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Parsed } from "@/engine";
import { LANGUAGE_IDS, type LanguageId } from "../language-ids";
import { LANGUAGES } from "../languages";
import type { Source } from "../source";
import { cleanText, decodeText } from "./text";

export const MAX_SOURCE_BYTES = 1024 * 1024;
export const MAX_UPLOAD_BYTES = 21 * 1024 * 1024;

/** What a player says about a source, where it should not be detected. */
export interface SourceChoice {
  language?: LanguageId;
  entry?: string;
}

export interface Upload extends SourceChoice {
  name: string;
  bytes: Uint8Array;
}

export type SourceReading =
  | { ok: true; value: Source }
  /** `entries` lists the candidates when the entry file is ambiguous. */
  | { ok: false; message: string; entries?: string[] };

const TOO_LARGE = { ok: false, message: "The source is larger than the limit of 1 MB." } as const;
const BINARY = { ok: false, message: "The file is binary, not source code." } as const;

export function sourceFromText(language: LanguageId, text: string): Parsed<Source> {
  if (Buffer.byteLength(text) > MAX_SOURCE_BYTES) return TOO_LARGE;
  const code = cleanText(text);
  if (code === undefined) return BINARY;
  if (code.trim() === "") return { ok: false, message: "The source is empty." };
  const entry = LANGUAGES[language].defaultFile;
  const files = [{ path: entry, content: Buffer.from(code) }];
  return { ok: true, value: { language, entry, files } };
}

export async function sourceFromUpload(upload: Upload): Promise<SourceReading> {
  if (upload.bytes.length > MAX_SOURCE_BYTES) return TOO_LARGE;
  const text = decodeText(upload.bytes);
  if (text === undefined) return BINARY;
  const extension = path.extname(upload.name).toLowerCase();
  const language =
    upload.language ?? LANGUAGE_IDS.find((id) => LANGUAGES[id].extensions.includes(extension));
  if (!language) return { ok: false, message: "The file's name does not tell its language." };
  return sourceFromText(language, text);
}

export async function sourceFromPath(
  file: string,
  choice: SourceChoice = {},
): Promise<SourceReading> {
  return sourceFromUpload({ ...choice, name: path.basename(file), bytes: await readFile(file) });
}
