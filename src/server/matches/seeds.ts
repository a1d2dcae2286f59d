import { createHash } from "node:crypto";

/** A hash, so that the seeds of played matches tell nothing of the secret or of those to come. */
export function hiddenSeed(secret: string, ...place: number[]): string {
  const digest = createHash("sha256")
    .update([secret, ...place].join())
    .digest();
  return digest.readBigInt64BE().toString();
}
