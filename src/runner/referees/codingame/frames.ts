import {
  type Ask,
  type MatchEvent,
  type Parsed,
  parsePair,
  quote,
  range,
  type Values,
} from "@/engine";
import { REFEREE_LIMITS as LIMITS } from "../limits";
import { readMap } from "../map";
import type { Blocks } from "./blocks";

export type Request = Required<Ask>;

/** What a jar says between two replies. It ends in a request, the scores or a stack trace. */
export interface Frame {
  /** Only a key frame has this. It starts a turn of the game, and tells of the turn before. */
  view?: string;
  summary: string;
  tooltips: MatchEvent[];
  request?: Request;
  scores?: number[];
  /** Beside the scores: the game's parameters, which are all that a jar tells of its map. */
  map?: Values;
  trace?: string[];
}

const KEY_FRAME = "KEY_FRAME ";
const COLOUR_MARKS = /¤[A-Z]+¤|§[A-Z]+§/g;
const LONGEST_TOOLTIP = 500;

function plainText(lines: readonly string[]): string {
  return lines.join("\n").replace(COLOUR_MARKS, "").trim();
}

/** Each message is followed by its seat. It may have several lines, or itself be a number. */
function tooltipsOf(lines: readonly string[], seats: number): MatchEvent[] {
  const owners = ["-1", ...range(seats).map(String)];
  const tooltips: MatchEvent[] = [];
  let start = 0;
  for (const [index, line] of lines.entries()) {
    if (index === start || !owners.includes(line)) continue;
    const text = plainText(lines.slice(start, index)).replace(/\s+/g, " ");
    const seat = line === "-1" ? null : Number(line);
    if (text) tooltips.push({ seat, text: text.slice(0, LONGEST_TOOLTIP) });
    start = index + 1;
  }
  return tooltips;
}

function requestOf(info: string[], input: string[], seats: number): Parsed<Request> {
  const [seat = 0, lines = 0, limitMs = 0] = info.map(Number);
  if (!/^\d+ \d+ -?\d+$/.test(info.join(" "))) {
    return { ok: false, message: `made a request that is not three numbers: ${shown(info)}.` };
  }
  if (seat >= seats) {
    return { ok: false, message: `asked seat ${seat}, but the seats are 0 to ${seats - 1}.` };
  }
  if (lines > LIMITS.answerLines) {
    return { ok: false, message: `asked for ${lines} lines. The limit is ${LIMITS.answerLines}.` };
  }
  const value = {
    seat,
    input: input.map((line) => `${line}\n`).join(""),
    lines,
    // A time bank may be used up.
    limitMs: Math.min(Math.max(limitMs, 1), LIMITS.answerMs),
  };
  return { ok: true, value };
}

function scoresOf(lines: string[], seats: number): Parsed<number[]> {
  const found = lines.map((line) => /^(\d+) (-?\d{1,15})$/.exec(line));
  const scores = range(seats).map((seat) =>
    Number(found.find((pair) => pair?.[1] === String(seat))?.[2]),
  );
  if (scores.every(Number.isInteger)) return { ok: true, value: scores };
  return { ok: false, message: `gave no score for one of the ${seats} seats: ${shown(lines)}.` };
}

/** A jar was not written to our limits, so nobody is told of a parameter that is past them. */
function mapOf(lines: string[]): Values | undefined {
  const parameters = lines.map(parsePair).filter((pair) => pair !== undefined);
  return readMap(parameters.filter(([name]) => name !== "seed")).map;
}

function shown(lines: string[]): string {
  return quote(lines.join("\n"));
}

/** A refusal follows "The referee". */
export function frameOf(blocks: Blocks, seats: number): Parsed<Frame> {
  const linesOf = (name: string): string[] => blocks.get(name) ?? [];
  const view = linesOf("VIEW").join("\n");
  const told = {
    view: view.startsWith(KEY_FRAME) ? view.slice(KEY_FRAME.length) : undefined,
    summary: plainText(linesOf("SUMMARY")),
    tooltips: tooltipsOf(linesOf("TOOLTIP"), seats),
  };
  if (blocks.has("FAIL")) return { ok: true, value: { ...told, trace: linesOf("FAIL") } };
  if (blocks.has("SCORES")) {
    const scores = scoresOf(linesOf("SCORES"), seats);
    const map = mapOf(linesOf("UINPUT"));
    return scores.ok ? { ok: true, value: { ...told, scores: scores.value, map } } : scores;
  }
  const request = requestOf(linesOf("NEXT_PLAYER_INFO"), linesOf("NEXT_PLAYER_INPUT"), seats);
  return request.ok ? { ok: true, value: { ...told, request: request.value } } : request;
}
