import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import type { Parsed } from "@/engine";
import type { LanguageId, Source } from "../source";
import { archiveFormatOf, readArchive } from "./archive";
import { type SourceChoice, sourceOfCode, sourceOfFile, sourceOfFiles } from "./assemble";
import { BadSource } from "./bad-source";
import { requireCode } from "./code";
import { readFolder } from "./folder";
import { MAX_SOURCE_BYTES, MAX_UPLOAD_BYTES, megabytes } from "./limits";
import { BOT_RULES } from "./listing";
import { cleanText } from "./text";

export { MAX_SOURCE_BYTES };

interface Upload extends SourceChoice {
  name: string;
  bytes: Uint8Array;
}

export type SourceReading =
  | { ok: true; value: Source }
  /** `entries` lists the candidates when the entry file is ambiguous. */
  | { ok: false; message: string; entries?: string[] };

/** Reads code that was pasted or typed. */
export function sourceFromText(language: LanguageId, text: string): Parsed<Source> {
  try {
    checkSize("The source", Buffer.byteLength(text), MAX_SOURCE_BYTES);
    return { ok: true, value: sourceOfCode(language, requireCode("The source", cleanText(text))) };
  } catch (error) {
    return refused(error);
  }
}

/** Reads one file of code, a zip or a tar. Which it is shows in the bytes, whatever the name says. */
export function sourceFromUpload(upload: Upload): Promise<SourceReading> {
  return readUpload(upload).then(accepted, refused);
}

/** Reads a file, an archive or a folder. It rejects if the system won't let it read. */
export function sourceFromPath(place: string, choice: SourceChoice = {}): Promise<SourceReading> {
  return readPath(place, choice).then(accepted, refused);
}

async function readUpload({ name, bytes, ...choice }: Upload): Promise<Source> {
  const format = archiveFormatOf(bytes);
  if (format) {
    checkSize(`The ${format}`, bytes.length, MAX_UPLOAD_BYTES);
    return sourceOfFiles(await readArchive(format, bytes, BOT_RULES), choice);
  }
  checkSize("The file", bytes.length, MAX_SOURCE_BYTES);
  return sourceOfFile({ path: name, content: bytes }, choice.language);
}

async function readPath(place: string, choice: SourceChoice): Promise<Source> {
  if ((await stat(place)).isDirectory())
    return sourceOfFiles(await readFolder(place, BOT_RULES), choice);
  // This reads one byte past the limit at most, which is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(place, { end: MAX_UPLOAD_BYTES }));
  return readUpload({ ...choice, name: path.basename(place), bytes });
}

function checkSize(subject: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new BadSource(`${subject} is over the limit of ${megabytes(limit)}.`);
}

function accepted(value: Source): SourceReading {
  return { ok: true, value };
}

function refused(error: unknown): SourceReading {
  if (!(error instanceof BadSource)) throw error;
  const { message, entries } = error;
  return { ok: false, message, ...(entries && { entries }) };
}
