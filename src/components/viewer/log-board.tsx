import { memo, type ReactElement } from "react";
import { cutShort, type Prompt, range, seatStyle } from "@/engine";
import { formatNumber } from "../format";
import { SeatMark } from "../ui/seat-mark";
import { Tag } from "../ui/tag";
import { FAULT_PHRASES } from "../wording";
import { isOutAt, type PreparedMatch } from "./prepared-match";
import { logAt, TurnLog } from "./turn-log";

const EARLIER_TURNS = 8;
const LONGEST_EARLIER_LOG = 300;

interface Props {
  match: PreparedMatch;
  turn: number;
}

/** The board of a match that has no picture: a turn's log, inputs and answers, as text. */
export const LogBoard = memo(function LogBoard({ match, turn }: Props): ReactElement {
  return (
    <section
      aria-label={`The ${match.game.name} board`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      style={{ height: "max(var(--least-board-height, 14rem), var(--board-height))" }}
      className="@container max-h-112 space-y-3 overflow-y-auto px-3 py-4 -outline-offset-3 in-[:fullscreen]:max-h-none sm:px-5"
    >
      <div className="min-h-12 space-y-1">
        <p className="eyebrow">{turn === 0 ? "The start" : `Turn ${formatNumber(turn)}`}</p>
        <TurnLog match={match} turn={turn} />
        {turn === 0 && (
          <p className="text-sm text-muted">Each turn's log, inputs and answers are shown here.</p>
        )}
      </div>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,18rem),1fr))] gap-2">
        {match.prompts[turn - 1]?.map((prompt) => (
          <Exchange key={prompt.seat} match={match} turn={turn} prompt={prompt} />
        ))}
      </div>
      <EarlierTurns match={match} turn={turn} />
    </section>
  );
});

function Exchange({ match, turn, prompt }: Props & { prompt: Prompt }): ReactElement {
  const { seat, input, answerLines } = prompt;
  const reply = match.replay.turns[turn - 1]?.[seat];
  const fault = match.replay.result.faults[seat];
  return (
    <div
      className="min-w-0 space-y-1.5 rounded-lg border-l-4 bg-card px-3 py-2 text-sm"
      style={{ borderColor: seatStyle(seat).colour }}
    >
      <p className="flex items-center gap-2 font-bold">
        <SeatMark seat={seat} />
        <span className="grow truncate">{match.names[seat]}</span>
        {fault?.turn === turn && <Tag tone="bad">{FAULT_PHRASES[fault.kind]}</Tag>}
        {isOutAt(match, turn - 1, seat) && <Tag>out</Tag>}
      </p>
      <dl className="grid grid-cols-2 gap-3">
        <Passage label="Input" text={input} />
        <Passage
          label="Answer"
          text={reply?.fault?.partial ?? reply?.lines?.join("\n") ?? ""}
          ifEmpty={answerLines === 0 ? "none wanted" : "nothing"}
        />
      </dl>
    </div>
  );
}

interface PassageProps {
  label: string;
  text: string;
  ifEmpty?: string;
}

function Passage({ label, text, ifEmpty = "nothing" }: PassageProps): ReactElement {
  return (
    <div>
      <dt className="text-xs font-semibold text-muted">{label}</dt>
      <dd className="font-mono text-[0.8125rem] whitespace-pre-wrap wrap-anywhere">
        {cutShort(text) || <i className="text-muted">{ifEmpty}</i>}
      </dd>
    </div>
  );
}

/** The latest first, so that a playing match can still be followed. */
function EarlierTurns({ match, turn }: Props): ReactElement | null {
  const logs = range(Math.min(turn, EARLIER_TURNS))
    .map((back) => ({ turn: turn - 1 - back, log: logAt(match, turn - 1 - back) }))
    .filter(({ log }) => log);
  if (logs.length === 0) return null;
  return (
    <ol aria-label="Earlier turns" className="space-y-1 font-mono text-[0.8125rem] text-muted">
      {logs.map(({ turn, log }) => (
        <li key={turn} className="flex gap-3">
          <span className="min-w-[3ch] shrink-0 text-right">{turn}</span>
          <span className="whitespace-pre-wrap wrap-anywhere">
            {cutShort(log, LONGEST_EARLIER_LOG)}
          </span>
        </li>
      ))}
    </ol>
  );
}
