import { memo, type ReactElement, useMemo } from "react";
import { at, type Limits, leagueRules, type Prompt } from "@/engine";
import { formatMs, formatNumber } from "../format";
import { classes } from "../ui/classes";
import { CodeBlock } from "../ui/code-block";
import { CopyButton } from "../ui/copy-button";
import { SeatMark } from "../ui/seat-mark";
import { Tag } from "../ui/tag";
import { FAULT_PHRASES } from "../wording";
import { isCrowded, isOutAt, type PreparedMatch } from "./prepared-match";
import { StderrBlock } from "./stderr-block";
import { type Allowance, allowancesAt, timesOf } from "./timing";

/** From this share of a limit on, a slower machine could cost the match. */
const CLOSE_SHARE = 0.8;

interface Props {
  match: PreparedMatch;
  turn: number;
  /** The seat whose stderr is shown elsewhere. */
  ownSeat?: number;
}

interface SeatProps extends Props {
  seat: number;
}

/** What each bot read, answered and logged on one turn. */
export const TurnPanel = memo(function TurnPanel({ match, turn, ownSeat }: Props): ReactElement {
  return (
    <section aria-label="This turn" className="panel space-y-3 p-4">
      <h2 className="eyebrow">{turn === 0 ? "The start" : `Turn ${formatNumber(turn)}`}</h2>
      {turn === 0 && (
        <p className="text-sm text-muted">Play, or step forward, to see what the bots answer.</p>
      )}
      {/* Hidden and not removed, so that an opened input stays open past the start. */}
      <div
        hidden={turn === 0}
        className={classes(
          "grid",
          isCrowded(match)
            ? "gap-x-4 gap-y-3 @xl:@max-4xl:grid-cols-2"
            : "gap-4 @xl:@max-4xl:grid-flow-col @xl:@max-4xl:auto-cols-fr",
        )}
      >
        {[...match.names.keys()].map((seat) => (
          <SeatTurn key={seat} match={match} turn={turn} seat={seat} ownSeat={ownSeat} />
        ))}
      </div>
    </section>
  );
});

function SeatTurn({ match, turn, seat, ownSeat }: SeatProps): ReactElement {
  const { names, replay, game, prompts } = match;
  const name = at(names, seat);
  const prompt = prompts[turn - 1]?.find((each) => each.seat === seat);
  const reply = replay.turns[turn - 1]?.[seat];
  const fault = replay.result.faults[seat];
  const stderr = replay.players?.[seat]?.stderr;
  const showsStderr = stderr && seat !== ownSeat && (stderr.length > 0 || !match.isStderrKept);
  const { limits } = leagueRules(game, replay.league);
  const times = useMemo(() => timesOf(match, seat), [match, seat]);
  const silence = whySilent({ match, turn, seat }, prompt);
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <h3 className="flex items-center gap-2 text-sm font-bold">
        <SeatMark seat={seat} />
        <span className="grow truncate">{name}</span>
        {fault?.turn === turn && <Tag tone="bad">{FAULT_PHRASES[fault.kind]}</Tag>}
        {silence && <span className="shrink-0 text-xs font-normal text-muted">{silence}</span>}
      </h3>
      {/* In a crowd, those who sit a turn out would push the others off the screen. */}
      <div hidden={isCrowded(match) && !prompt} className="space-y-1.5">
        {prompt?.answerLines !== 0 && (
          <CodeBlock
            isCompact
            label={`Answer of ${name}`}
            text={reply?.fault?.partial ?? reply?.lines?.join("\n") ?? ""}
          />
        )}
        {showsStderr && (
          <>
            <p className="text-xs font-semibold text-muted">Stderr, hidden from other players</p>
            <StderrBlock match={match} turn={turn} seat={seat} />
          </>
        )}
        {allowancesAt(limits, times, turn, prompt?.limitMs).map((allowance) => (
          <TimeBar key={allowance.span} allowance={allowance} limits={limits} />
        ))}
        <Input match={match} turn={turn} seat={seat} />
      </div>
    </div>
  );
}

function whySilent({ match, turn, seat }: SeatProps, prompt?: Prompt): string | undefined {
  if (match.replay.record && isOutAt(match, turn - 1, seat)) return "out";
  if (!prompt) return "not asked";
  return prompt.answerLines === 0 ? "only sent input" : undefined;
}

function TimeBar({ allowance, limits }: { allowance: Allowance; limits: Limits }): ReactElement {
  const { span, usedMs, limitMs } = allowance;
  const share = Math.min(usedMs / limitMs, 1);
  return (
    <div className="space-y-0.5 text-xs text-muted">
      <p className="flex justify-between gap-2">
        {span === "turn" ? "Time" : "So far"}
        <span className="text-right font-mono">
          <b className="text-ink">{formatMs(usedMs)}</b> of {formatNumber(limitMs)} ms
          {limits.startIsFree && " + start-up"}
        </span>
      </p>
      <div className="h-1 overflow-hidden rounded-full bg-line">
        <div
          className={classes("h-full", share < CLOSE_SHARE ? "bg-good" : "bg-bad")}
          style={{ width: `${share * 100}%` }}
        />
      </div>
    </div>
  );
}

function Input({ match: { names, prompts }, turn, seat }: SeatProps): ReactElement {
  const inputOf = (turns: PreparedMatch["prompts"]): string =>
    turns
      .flat()
      .flatMap((prompt) => (prompt.seat === seat ? prompt.input : []))
      .join("");
  const input = inputOf(prompts.slice(turn - 1, turn));
  return (
    <details className="space-y-1.5">
      <summary className="text-xs leading-6 font-semibold text-muted">Input</summary>
      <CodeBlock isCompact label={`Input of ${names[seat]}`} text={input} />
      <div className="flex flex-wrap gap-2 pb-1">
        <CopyButton text={input} />
        <CopyButton label="Copy all so far" text={() => inputOf(prompts.slice(0, turn))} />
      </div>
    </details>
  );
}
