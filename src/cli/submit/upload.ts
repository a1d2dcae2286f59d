import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { at } from "@/engine";
import type { Source } from "@/runner/source";
import type { Upload } from "@/server/submissions/upload";

/** Packs a source as it was read here, so that litter such as `.env` never leaves this machine. */
export async function uploadOf({ language, entry, files, ownName }: Source): Promise<Upload> {
  if (files.length === 1) {
    const base64 = Buffer.from(at(files, 0).content).toString("base64");
    return { language, file: { name: ownName ?? entry, base64 } };
  }
  const zip = new ZipFile();
  for (const { path, content } of files) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  const base64 = (await buffer(zip.outputStream)).toString("base64");
  return { language, file: { name: "bot.zip", base64, entry } };
}
