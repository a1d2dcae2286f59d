import { range } from "@/engine";
import type { Excerpt, Passage } from "@/similarity";
import { counted, percent, printable, styled, table } from "../terminal";

/** Each bot is as it was typed. */
export interface NamedPair {
  a: string;
  b: string;
  similarity: number;
}

const CAUTION = `Similarity is how much of the smaller bot's own code is in the other.
It is evidence, not a verdict. To read what two bots share, give them with --show.`;

/** For output that goes to no terminal. */
const USUAL_WIDTH = 160;

const onOneLine = (text: string): string => printable(text).replace(/\s/g, " ");

export function describePairs(botCount: number, pairs: NamedPair[], most: number): string {
  const alike = pairs.filter(({ similarity }) => similarity > 0);
  const size = `${counted(botCount, "bot")}, ${counted(pairs.length, "pair")}`;
  if (alike.length === 0) return `${size}. None shares any code beyond the starters.`;
  const rows = alike
    .slice(0, most)
    .map(({ a, b, similarity }) => [percent(similarity), onOneLine(a), onOneLine(b)]);
  const title = rows.length < pairs.length ? `${size}. The most alike:` : size;
  return `${styled("bold", title)}\n${table([["Similarity", "Bot", "Bot"], ...rows], [0])}\n\n${CAUTION}`;
}

function numberedLines({ firstLine, before, match, after }: Excerpt): string[] {
  return `${before}${match}${after}`
    .split("\n")
    .map(
      (line, index) => `${String(firstLine + index).padStart(4)}  ${line.replaceAll("\t", "  ")}`,
    );
}

function sideBySide(left: string[], right: string[]): string {
  const width = Math.floor(((process.stdout.columns || USUAL_WIDTH) - 3) / 2);
  const cell = (line = ""): string => {
    const text = onOneLine(line);
    return text.length > width ? `${text.slice(0, width - 1)}…` : text.padEnd(width);
  };
  return range(Math.max(left.length, right.length))
    .map((row) => `${cell(left[row])} │ ${cell(right[row])}`.trimEnd())
    .join("\n");
}

export function describePassages(pair: NamedPair, passages: Passage[]): string {
  const title = `${onOneLine(pair.a)} and ${onOneLine(pair.b)}: ${counted(passages.length, "passage")}`;
  const blocks = passages.map(
    ({ a, b }) =>
      `${styled("dim", sideBySide([a.path], [b.path]))}\n${sideBySide(numberedLines(a), numberedLines(b))}`,
  );
  return [styled("bold", title), ...blocks].join("\n\n");
}
