// What to make of a jar's stack trace.
import { isDeepStrictEqual } from "node:util";
import { type Fault, quote, range } from "@/engine";
import type { Dialogue, Exchange } from "./dialogue";
import type { Frame } from "./frames";

const LINES_SHOWN = 8;
const LONGEST_LINE = 300;

/** Enough for every choice among four bots. */
const MOST_RETRIALS = 15;

const MISSING_PIECE = /^\S*(IndexOutOfBounds|NoSuchElement|InputMismatch|IllegalArgument)Exception/;
const READS_ANSWERS = /Player\.|pars|command|action|output/i;

function likelyCause(trace: string, { seats, level }: Dialogue, isEarly: boolean): string {
  if (trace.includes("SoloGameManager")) return " It is a solo game, which botladder can't play.";
  if (trace.includes("UnsupportedClassVersionError")) return " It needs a newer Java.";
  if (/NoClassDefFoundError|ClassNotFoundException/.test(trace)) {
    return " The jar must hold every library that the game uses.";
  }
  if (!isEarly || !/IndexOutOfBounds|NullPointer|\bplayers\b/.test(trace)) return "";
  const orLevel = level > 1 ? `, or may have no level ${level}: the option "level" picks one` : "";
  return ` The game may not be for ${seats} ${seats === 1 ? "player" : "players"}${orLevel}.`;
}

/** To follow "The referee". Guice wraps an error in its own, so the innermost cause is shown too. */
export function describeCrash(trace: string[], dialogue: Dialogue, isEarly: boolean): string {
  const cause = trace.slice(LINES_SHOWN).findLast((line) => line.startsWith("Caused by: "));
  const shown = [...trace.slice(0, LINES_SHOWN), ...(cause ? [cause] : [])];
  const lines = shown.map((line) => line.slice(0, LONGEST_LINE));
  return `failed.${likelyCause(trace.join("\n"), dialogue, isEarly)}\n${lines.join("\n")}`;
}

/** Whether the jar was taking an answer apart, as opposed to a mistake anywhere else in its rules. */
export function isFromReading([error = "", ...calls]: string[]): boolean {
  if (error.startsWith("java.lang.NumberFormatException")) return true;
  if (error.startsWith("java.lang.StackOverflowError")) return /regex/.test(calls[0] ?? "");
  const thrower = calls.find((call) => /^\s+at (?!java\.)/.test(call)) ?? "";
  return MISSING_PIECE.test(error) && READS_ANSWERS.test(thrower);
}

/** The answers that the jar has been given since its last key frame, in sets, the smallest first. */
export function suspectSets(recent: readonly Exchange[]): Exchange[][] {
  const suspects = recent.filter(({ answer }) => answer?.lines.length).slice(-8);
  return range(2 ** suspects.length)
    .map((bits) => suspects.toReversed().filter((_, index) => bits & (1 << index)))
    .sort((a, b) => a.length - b.length)
    .slice(1, 1 + MOST_RETRIALS);
}

/** Plays a match again without some answers. Gives the next frame, if the jar then gets that far. */
export async function retry(
  dialogue: Dialogue,
  history: readonly Exchange[],
  withheld: readonly Exchange[],
): Promise<Frame | undefined> {
  let frame = await dialogue.startOver();
  for (const exchange of history) {
    if (!isDeepStrictEqual(frame.request, exchange.request)) return undefined;
    frame = await dialogue.reply(withheld.includes(exchange) ? undefined : exchange.answer);
  }
  return frame.trace ? undefined : frame;
}

export function unreadableAnswer({ request, turn, answer }: Exchange): Fault & { seat: number } {
  const detail =
    `The referee could not read ${quote(answer?.lines.join("\n") ?? "")}, ` +
    "so it was told that no answer came. Look for a missing word or a number out of range.";
  return { seat: request.seat, kind: "invalid", turn, detail };
}
