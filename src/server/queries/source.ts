import { isUtf8 } from "node:buffer";
import type { LanguageId } from "@/runner/language-ids";
import type { User } from "../accounts/players";
import type { Store } from "../context";
import { existing } from "../database/database";
import { Refusal } from "../refusal";
import { loadSource } from "../submissions/sources";
import { maySeePrivate, seeSubmission } from "./visibility";

export interface SourceView {
  language: LanguageId;
  entry: string;
  /** `text` is null for a file that is not text. */
  files: { path: string; bytes: number; text: string | null }[];
}

export function textOf(content: Uint8Array): string | null {
  return isUtf8(content) && !content.includes(0) ? new TextDecoder().decode(content) : null;
}

export function submissionSource(store: Store, user: User, id: number): SourceView {
  const { bot } = seeSubmission(store, user, id);
  if (!maySeePrivate(user, bot.playerId)) {
    throw new Refusal("forbidden", "Only a bot's owner and the organisers can read its source.");
  }
  const { language, entry, files } = existing(loadSource(store, bot.sourceHash));
  const shown = files.map(({ path, content }) => ({
    path,
    bytes: content.length,
    text: textOf(content),
  }));
  return { language, entry, files: shown };
}
