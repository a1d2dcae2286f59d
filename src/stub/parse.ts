import type { Parsed } from "@/engine";
import { CommandReader } from "./commands";
import { isCommand, isHeading } from "./keywords";
import { BadStub, Lines } from "./lines";
import type { Stub, Write } from "./syntax";

const MOST_CHARACTERS = 20_000;

export function parseStub(text: string): Parsed<Stub> {
  if (text.length > MOST_CHARACTERS) {
    return { ok: false, message: `It is over the limit of ${MOST_CHARACTERS} characters.` };
  }
  try {
    return { ok: true, value: readStub(new Lines(text)) };
  } catch (error) {
    if (!(error instanceof BadStub)) throw error;
    return { ok: false, message: error.message };
  }
}

function readStub(lines: Lines): Stub {
  const stub: Stub = { statement: [], meanings: new Map(), start: [], turn: [] };
  const reader = new CommandReader(lines);
  let commands = stub.start;
  for (let word = lines.takeWord(); word !== ""; word = lines.takeWord()) {
    if (isHeading(word)) addSection(stub, word, readSection(lines), reader.writes);
    else if (word !== "gameloop") commands.push(reader.read(word));
    else if (commands === stub.start) commands = stub.turn;
    else throw lines.mistake("A stub has only one gameloop.");
  }
  if (commands.length > 0) return stub;
  const place = commands === stub.turn ? " after its gameloop" : "";
  throw new BadStub(`It has no command${place}, such as "read x:int" or "write WAIT".`);
}

/** A section may have paragraphs, so an empty line ends it only if a command comes next. */
function readSection(lines: Lines): string[] {
  const text = [lines.takeRest()];
  while (lines.coming !== undefined && !isHeading(lines.coming)) {
    if (text.length > 1 && text.at(-1) === "" && isCommand(lines.coming)) break;
    text.push(lines.takeLine());
  }
  return text.filter(Boolean);
}

/** An OUTPUT section is about the writes since the last one, and goes above the first of them. */
function addSection(stub: Stub, heading: string, text: string[], writes: Write[]): void {
  if (heading === "STATEMENT") stub.statement.push(...text);
  if (heading === "OUTPUT") writes.splice(0)[0]?.comment.push(...text);
  if (heading !== "INPUT") return;
  for (const line of text) {
    const [, name, meaning] = /^(\w+)\s*:\s*(.+)$/.exec(line) ?? [];
    if (name && meaning) stub.meanings.set(name, meaning);
  }
}
