import { open, stat } from "node:fs/promises";
import { languageOfName } from "@/runner/reading/detect-language";
import { CommandError } from "../errors";

const SHEBANG = "2321";
/** How ELF and Mach-O files start, in hexadecimal. Java's classes share the last. */
const MACHINE_CODE = ["7f454c46", "cffaedfe", "cafebabe"];

/**
 * Whether a file is to be run as it is. The permission alone does not tell, since every file has it
 * on a drive shared with Windows, and a source with a shebang is still built as a ladder would.
 */
export async function isExecutable(file: string): Promise<boolean> {
  const stats = await stat(file);
  if (!stats.isFile() || languageOfName(file) || file.endsWith(".class")) return false;

  const start = await firstBytes(file);
  const mayRun = (stats.mode & 0o111) !== 0;
  if (!MACHINE_CODE.includes(start)) return mayRun && start.startsWith(SHEBANG);
  if (!mayRun) throw new CommandError(`${file} may not be run. Allow it with: chmod +x ${file}`);
  return true;
}

async function firstBytes(file: string): Promise<string> {
  const handle = await open(file);
  try {
    return (await handle.read(Buffer.alloc(4), 0, 4, 0)).buffer.toString("hex");
  } finally {
    await handle.close();
  }
}
