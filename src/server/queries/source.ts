import { isUtf8 } from "node:buffer";
import { eq, sql } from "drizzle-orm";
import type { LanguageId } from "@/runner/language-ids";
import type { User } from "../accounts/players";
import type { Store } from "../context";
import { existing } from "../database/database";
import { sourceFiles, sources } from "../database/schema";
import { Refusal } from "../refusal";
import { requireSource } from "../submissions/records";
import { loadSource } from "../submissions/sources";
import { maySeePrivate, seeSubmission } from "./visibility";

export interface SourceView {
  language: LanguageId;
  entry: string;
  /** `text` is null for a file that is not text, and for all if it is omitted. */
  files: { path: string; bytes: number; text: string | null }[];
}

export function textOf(content: Uint8Array): string | null {
  return isUtf8(content) && !content.includes(0) ? new TextDecoder().decode(content) : null;
}

export function submissionSource(store: Store, user: User, id: number, omit?: "text"): SourceView {
  const { bot } = seeSubmission(store, user, id);
  if (!maySeePrivate(user, bot.playerId)) {
    throw new Refusal("forbidden", "Only a bot's owner and the organisers can read its source.");
  }
  requireSource(bot);
  if (omit) return outlineOf(store, bot.sourceHash);
  const { language, entry, files } = existing(loadSource(store, bot.sourceHash));
  const shown = files.map(({ path, content }) => ({
    path,
    bytes: content.length,
    text: textOf(content),
  }));
  return { language, entry, files: shown };
}

/** It reads none of the files, which may come to many megabytes. */
function outlineOf({ db }: Store, hash: string): SourceView {
  const { language, entry } = existing(
    db.select().from(sources).where(eq(sources.hash, hash)).get(),
  );
  const files = db
    .select({ path: sourceFiles.path, bytes: sql<number>`length(${sourceFiles.content})` })
    .from(sourceFiles)
    .where(eq(sourceFiles.sourceHash, hash))
    .all();
  return { language, entry, files: files.map((file) => ({ ...file, text: null })) };
}
