// What the server's side threads can do. `offload.ts` asks for it.
import { type ScryptOptions, scryptSync } from "node:crypto";
import Sqlite from "better-sqlite3";
import type { SourceReading } from "@/runner/reading";
import type { SourceChoice } from "@/runner/reading/assemble";
import { programOf, type SourceFile } from "@/runner/source";
import { letPagesGoFirst } from "./side-thread";

letPagesGoFirst();

export function deriveKey(task: {
  password: string;
  salt: Uint8Array;
  cost: ScryptOptions;
}): Uint8Array {
  return scryptSync(task.password, task.salt, 32, { ...task.cost, maxmem: 64 << 20 });
}

/** In shared memory, the files reach the server without being copied there. */
function shared(files: SourceFile[]): SourceFile[] {
  return files.map(({ path, content }) => {
    const copy = new Uint8Array(new SharedArrayBuffer(content.length));
    copy.set(content);
    return { path, content: copy };
  });
}

export async function readFile(
  file: SourceChoice & { name: string; bytes: Uint8Array },
): Promise<SourceReading> {
  const { sourceFromUpload } = await import("@/runner/reading");
  // Decoders refuse shared memory.
  const reading = await sourceFromUpload({ ...file, bytes: Buffer.from(file.bytes) });
  if (!reading.ok) return reading;
  const { value } = reading;
  return { ok: true, value: { ...value, files: shared(value.files), hash: programOf(value).hash } };
}

/** Says whether it got through. It waits for nobody, since the server could not write meanwhile. */
export function checkpoint(task: { file: string; mode: "PASSIVE" | "TRUNCATE" }): boolean {
  const client = new Sqlite(task.file, { fileMustExist: true, timeout: 0 });
  try {
    return client.pragma(`wal_checkpoint(${task.mode})`, { simple: true }) === 0;
  } finally {
    client.close();
  }
}
