// Apart from loading.ts, so that only the pages that read files carry zod.
import { parseReplayFile } from "@/engine/replay-file";
import { type Loaded, loadMatch } from "./loading";

export async function loadFile(file: Blob): Promise<Loaded> {
  const parsed = await parseReplayFile(file);
  if (!parsed.ok) return { status: "failed", message: parsed.message };
  return loadMatch(parsed.value).catch(({ message }: Error) => ({ status: "failed", message }));
}
