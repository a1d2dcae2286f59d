import { api } from "@/api/server";
import type { SubmissionSummary } from "@/api/types";
import type { OwnVersion } from "./opening";

/** For one of the user's own versions. */
export async function withFileCount(bot: SubmissionSummary): Promise<OwnVersion> {
  if (bot.isErased) return { ...bot, fileCount: 0 };
  const { files } = await (await api()).submissions.source({ id: bot.id, omit: "text" });
  return { ...bot, fileCount: files.length };
}
