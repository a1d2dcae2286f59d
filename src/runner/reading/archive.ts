import { quote } from "@/engine";
import type { SourceFile } from "../source";
import { BadSource } from "./bad-source";
import type { ListingRules } from "./listing";
import type { ArchiveFormat } from "./members";
import { readTar } from "./tar";
import { isGzip, isTar } from "./tar-entries";
import { isZip, readZip } from "./zip";

const READERS = { zip: readZip, tar: readTar };

/** How the archives that we don't read start, in hexadecimal. */
const OTHER_FORMATS = {
  "7-Zip": /^377abcaf271c/,
  RAR: /^526172211a07/,
  xz: /^fd377a585a00/,
  bzip2: /^425a683\d(?:314159265359|177245385090)/,
  Zstandard: /^28b52ffd/,
  LZ4: /^04224d18/,
  lzip: /^4c5a495001/,
  compress: /^1f9d/,
};
const SIGNATURE_BYTES = 10;

/** Goes by the bytes. It refuses an archive of another format, and is undefined for all else. */
export function archiveFormatOf(bytes: Uint8Array): ArchiveFormat | undefined {
  if (isZip(bytes)) return "zip";
  if (isGzip(bytes) || isTar(bytes)) return "tar";
  const start = Buffer.from(bytes.subarray(0, SIGNATURE_BYTES)).toString("hex");
  const [other] = Object.entries(OTHER_FORMATS).find(([, sign]) => sign.test(start)) ?? [];
  if (!other) return undefined;
  throw new BadSource(`It is packed with ${other}, which can't be read. Use a zip or a .tar.gz.`);
}

/** Unpacks in memory. */
export async function readArchive(
  format: ArchiveFormat,
  bytes: Uint8Array,
  rules: ListingRules,
): Promise<SourceFile[]> {
  try {
    return await READERS[format](bytes, rules);
  } catch (error) {
    if (error instanceof BadSource || !(error instanceof Error)) throw error;
    throw new BadSource(`The ${format} is damaged: ${quote(error.message)}. Make it again.`);
  }
}
