import { openAsBlob, statSync } from "node:fs";
import { BUILT_IN_GAMES } from "@/catalogue/built-in";
import { type OpenReplay, quote } from "@/engine";
import { readReplayFile } from "@/engine/replay-file";
import { CommandError, UsageError } from "../errors";

export async function replayFromBlob(blob: Blob, place: string): Promise<OpenReplay> {
  const reading = await readReplayFile(blob, BUILT_IN_GAMES);
  if (!reading.ok) throw new CommandError(`${place}: ${reading.message}`);
  return reading.value;
}

export async function replayFromFile(file: string): Promise<OpenReplay> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`There is no file ${quote(file)}.`);
  // A pipe or a device has no size, and may have no end.
  if (!stats.isFile()) throw new UsageError(`${quote(file)} is not a file.`);
  return replayFromBlob(await openAsBlob(file), file);
}
