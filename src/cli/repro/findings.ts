import { isDeepStrictEqual } from "node:util";
import type { Reply } from "@/engine";

/** One turn's input, with the reply that it had in the match and the one that it has now. */
export interface Exchange {
  turn: number;
  input: string;
  recorded: Reply;
  actual: Reply;
}

/** What `--json` prints. */
export interface Findings {
  verdict: "same" | "different";
  seat: number;
  /** How many times the bot was asked, and how many of its replies differed. */
  answers: number;
  differences: number;
  firstDifference: Exchange | null;
  last: Exchange | null;
}

export function differs({ recorded, actual }: Exchange): boolean {
  if (recorded.fault || actual.fault) return recorded.fault?.kind !== actual.fault?.kind;
  return !isDeepStrictEqual(recorded.lines, actual.lines);
}

export function findingsOf(seat: number, exchanges: readonly Exchange[]): Findings {
  const different = exchanges.filter(differs);
  return {
    verdict: different.length === 0 ? "same" : "different",
    seat,
    answers: exchanges.length,
    differences: different.length,
    firstDifference: different[0] ?? null,
    last: exchanges.at(-1) ?? null,
  };
}
