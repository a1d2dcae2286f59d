import { setImmediate as othersHaveRun } from "node:timers/promises";
import { unknownChoice } from "@/engine";
import { findLanguage, languageIds } from "@/runner/languages";
import { type SourceReading, sourceFromText } from "@/runner/reading";
import type { LanguageId, Source } from "@/runner/source";
import type { Context } from "../context";
import type { Player } from "../database/schema";
import { offeredLanguages } from "../offered-languages";
import { offload } from "../offload";
import { Refusal } from "../refusal";

/** A bot as a player sends it, whether to submit it or to test it. */
export interface Upload {
  /** Needed with `source`. A file's language is detected unless it is given. */
  language?: string;
  source?: string;
  file?: { name: string; base64: string; entry?: string };
}

export async function readUpload(upload: Upload): Promise<Source> {
  const reading = await readTextOrFile(upload);
  if (reading.ok) return reading.value;
  throw new Refusal("invalid", reading.message, reading.entries);
}

/** In shared memory, they reach the thread without being copied. */
function sharedBytes(base64: string): Uint8Array {
  const bytes = Buffer.from(new SharedArrayBuffer(Buffer.byteLength(base64, "base64")));
  return bytes.subarray(0, bytes.write(base64, "base64"));
}

async function readTextOrFile({ language, source, file }: Upload): Promise<SourceReading> {
  if (language !== undefined && !findLanguage(language)) {
    return { ok: false, message: unknownChoice("language", language, languageIds()) };
  }
  if (file && source === undefined) {
    // The request has just been parsed, and decoding goes over all of it once more.
    await othersHaveRun();
    const { name, entry, base64 } = file;
    return offload("readFile", { name, entry, language, bytes: sharedBytes(base64) });
  }
  if (!file && source !== undefined && language) return sourceFromText(language, source);
  return { ok: false, message: 'Send "language" and "source", or else a "file".' };
}

export function requireSafeToRun(
  { protection, host: { sandbox } }: Context,
  author: Pick<Player, "isOrganiser">,
): void {
  if (protection !== "trusted-only" || author.isOrganiser) return;
  const cause = sandbox.available ? "" : ` ${sandbox.reason} ${sandbox.advice}`;
  throw new Refusal(
    "forbidden",
    `This server has no sandbox, so it runs only organisers' bots.${cause} ` +
      "Or `botladder serve --no-sandbox` runs all bots unprotected, on loopback only.",
  );
}

export function requireToolchain(context: Context, language: LanguageId): void {
  const status = offeredLanguages(context).find(({ id }) => id === language);
  if (!status)
    throw new Refusal("invalid", `This server no longer has the language "${language}".`);
  if (!status.available) {
    throw new Refusal("invalid", `This server can't run ${status.name}. ${status.advice}`);
  }
}
