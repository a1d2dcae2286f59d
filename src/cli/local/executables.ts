import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { quote } from "@/engine";
import { isExecutable as isProgram } from "@/runner/find-program";
import { languageOfName } from "@/runner/reading/detect-language";
import { CommandError } from "../errors";

/** All that Linux reads of a `#!` line. */
const START_BYTES = 256;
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
  if (mayRun && start.toString().startsWith("#!")) {
    requireInterpreter(file, start.toString());
    return true;
  }
  if (!MACHINE_CODE.includes(start.toString("hex", 0, 4))) return false;
  if (!mayRun) throw new CommandError(`${file} may not be run. Allow it with: chmod +x ${file}`);
  return true;
}

export async function digestOf(file: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex");
}

/** The system would say only "not found", as if the script itself were missing. */
function requireInterpreter(file: string, script: string): void {
  const [line = ""] = script.split("\n", 1);
  if (line.endsWith("\r")) {
    throw new CommandError(`The #! line of ${file} ends in CRLF. Save it with LF line endings.`);
  }
  const [interpreter = ""] = line.slice("#!".length).trim().split(/\s/, 1);
  if (interpreter.startsWith("/") && isProgram(interpreter)) return;
  throw new CommandError(
    `The #! line of ${file} names ${quote(interpreter)}, which is not the full path of a program here.`,
  );
}

async function firstBytes(file: string): Promise<Buffer> {
  const handle = await open(file);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(START_BYTES));
    return buffer.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}
