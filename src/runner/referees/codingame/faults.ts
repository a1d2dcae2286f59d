// The protocol never says that a bot is out, or why. docs/codingame.md gives the rule that we use.
import { type Fault, quote, type RefereeMessage } from "@/engine";
import type { Exchange } from "./dialogue";

const BAD_ANSWER = new RegExp(
  [
    "invalid|illegal|incorrect|wrong|malformed|disqualif|unrecogni|unknown|unexpected|\\bexpected",
    "\\bbad\\b|\\berror|pars(e|ing)|not (a )?(valid|legal|allowed|recogni)",
  ].join("|"),
  "i",
);

const LATE_ANSWER = /time[ -]?out|timed[ -]out|in time|time limit|too (slow|late|long)/i;

/** The limit that a timed jar states is this much over its real one. */
const GRACE_MS = 50;
const LONGEST_REMARK = 300;

function tooltipsOn({ request, outcome }: Exchange): string[] {
  return (outcome?.tooltips ?? []).flatMap(({ seat, text }) => (seat === request.seat ? text : []));
}

/** A line that names two seats is about the first: the second may be in a bot's quoted answer. */
function summaryOn({ request, outcome }: Exchange): string[] {
  const lines = outcome?.summary.split("\n") ?? [];
  return lines.filter((line) => /\$(\d)/.exec(line)?.[1] === String(request.seat));
}

function faultIn(exchange: Exchange, remarks: string[], isTimed: boolean): Fault | undefined {
  const { request, turn, answer } = exchange;
  if (!answer) return undefined;
  const limitMs = request.limitMs - GRACE_MS;
  if (isTimed && answer.ms > limitMs && remarks.some((text) => LATE_ANSWER.test(text))) {
    const detail =
      `The answer took ${answer.ms} ms, and the limit is ${limitMs} ms. ` +
      "This game lets two answers be slightly late, but not a third.";
    return { kind: "timeout", turn, detail };
  }
  const complaint = remarks.find((text) => BAD_ANSWER.test(text));
  if (complaint === undefined) return undefined;
  const words = complaint.replace(`$${request.seat}`, "The bot").slice(0, LONGEST_REMARK);
  const detail = `The referee refused ${quote(answer.lines.join("\n"))}, and said: ${words}`;
  return { kind: "invalid", turn, detail };
}

/** What was said of a bot's last answer, as far as it may be the reason that the bot is out. */
function lastRemarks(own: Exchange[], last: Exchange, scores: readonly number[]): string[] {
  const { seat } = last.request;
  const score = scores[seat] ?? 0;
  if (score < 0) return [...tooltipsOn(last), ...summaryOn(last)];
  // Some games leave a disqualified bot its points. Others only warn of a bad move, and play on.
  const hasWon = scores.every((other, index) => index === seat || other < score);
  const earlier = own.filter(({ outcome }) => outcome !== last.outcome).flatMap(tooltipsOn);
  return hasWon || earlier.some((text) => BAD_ANSWER.test(text)) ? [] : tooltipsOn(last);
}

/** The faults of the bots that the jar put out for an answer that did reach it. */
export function faultsAtEnd(
  history: readonly Exchange[],
  scores: readonly number[],
  isTimed: boolean,
): RefereeMessage["faults"] {
  return scores.flatMap((_, seat) => {
    const own = history.filter(({ request }) => request.seat === seat && request.lines > 0);
    const last = own.at(-1);
    const fault = last && faultIn(last, lastRemarks(own, last, scores), isTimed);
    return fault ? { seat, ...fault } : [];
  });
}
