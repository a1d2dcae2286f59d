// Both sides of the SDK's protocol send blocks: a header, `[[NAME] N]`, and then N lines.
import { quote } from "@/engine";
import type { RefereeProcess } from "../referee-process";

export type Speaker = Pick<RefereeProcess, "send" | "readLine" | "failure" | "usedMs">;

/** The lines of a frame's blocks, by name. */
export type Blocks = Map<string, string[]>;

const HEADER = /^\[\[(\w+)\] ?(\d+)\]$/;
const LAST_OF_FRAME = ["NEXT_PLAYER_INFO", "SCORES", "FAIL"];

/** Java ends a line at each of these. One in an answer would turn the rest into a command. */
const LINE_ENDS = /[\n\r\u0085\u2028\u2029]/g;

export function block(name: string, lines: readonly string[] = []): string {
  const body = lines.map((line) => `${line.replace(LINE_ENDS, " ")}\n`).join("");
  return `[[${name}] ${lines.length}]\n${body}`;
}

/** A line that Java's `Properties` reads back as just this name and value. */
export function parameter(name: string, value: number | string | boolean): string {
  const escaped = (text: string): string =>
    text.replace(/[^\w.,-]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `${escaped(name)}=${escaped(String(value))}`;
}

export async function readBlocks(speaker: Speaker): Promise<Blocks> {
  const blocks: Blocks = new Map();
  while (!LAST_OF_FRAME.some((name) => blocks.has(name))) {
    const header = await speaker.readLine();
    const [, name, count] = HEADER.exec(header) ?? [];
    if (!name) throw await speaker.failure(`printed ${quote(header)} where a block should start.`);
    const lines: string[] = [];
    while (lines.length < Number(count)) {
      // The SDK counts a lone carriage return as the end of a line.
      for (const line of (await speaker.readLine()).split("\r")) lines.push(line);
    }
    blocks.set(name, lines);
  }
  return blocks;
}
