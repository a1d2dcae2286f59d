import { createInterface } from "node:readline";

/** Asks on stderr, and gives the line that is typed, or undefined if stdin has ended. */
export async function prompt(question: string, signal?: AbortSignal): Promise<string | undefined> {
  process.stderr.write(question);
  const lines = createInterface({ input: process.stdin, signal });
  const { value } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return value;
}
