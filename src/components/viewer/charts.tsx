import { type ReactElement, useMemo } from "react";
import { at, leagueRules, range, seatStyle } from "@/engine";
import { formatMs, formatNumber } from "../format";
import { Chart } from "../ui/chart";
import type { ChartData, Line } from "../ui/chart-options";
import type { PreparedMatch } from "./prepared-match";
import { slowestOf, timesOf } from "./timing";
import type { Send } from "./use-playback";

const HEIGHT = 170;

interface Props {
  match: PreparedMatch;
  turn: number;
  send: Send;
}

function formatTurn(turn: number): string {
  return `Turn ${formatNumber(turn)}`;
}

function seatLine(label: string, seat: number, ys: Line["ys"]): Line {
  const { colour, shade } = seatStyle(seat);
  // The board's colours are made for the night, and are too pale on paper.
  const onPaper = `color-mix(in srgb, ${colour} 55%, ${shade})`;
  return { label, ys, colour: `light-dark(${onPaper}, ${colour})`, isDashed: seat > 0 };
}

function TurnChart(props: Props & { data: ChartData; description: string }): ReactElement {
  const { data, description, turn, send } = props;
  return (
    <Chart
      data={data}
      description={description}
      height={HEIGHT}
      markedX={turn}
      onPick={(picked) => send({ kind: "seek", turn: picked })}
    />
  );
}

export function ScoreChart(props: Props): ReactElement {
  const { names, frames, game } = props.match;
  const data = useMemo((): ChartData => {
    const scoresOf = (seat: number): number[] => frames.map(({ scores }) => at(scores, seat));
    const lines = names.map((name, seat) => seatLine(name, seat, scoresOf(seat)));
    return { xs: range(frames.length), lines, isFromZero: true, formatX: formatTurn };
  }, [names, frames]);
  const courses = data.lines.map(({ label, ys }) => `${label} goes from ${ys[0]} to ${ys.at(-1)}.`);
  const description = `Score in ${game.view.scoreUnit}, by turn. ${courses.join(" ")}`;
  return <TurnChart {...props} data={data} description={description} />;
}

function timeData({ names, replay, game }: PreparedMatch): ChartData {
  const { answerMs } = leagueRules(game, replay.league).limits;
  const lines = names.map((name, seat) => seatLine(name, seat, timesOf(replay, seat)));
  const xs = range(replay.turns.length).map((index) => index + 1);
  const slowestMs = Math.max(0, ...lines.map(({ ys }) => slowestOf(ys)?.ms ?? 0));
  const data = { xs, lines, isFromZero: true, formatX: formatTurn, formatY: formatMs };
  // A limit far above the lines would flatten them, and so would the bots' first answers.
  if (answerMs === undefined || slowestMs < answerMs / 4) {
    return { ...data, topY: slowestMs || undefined };
  }
  const limit = { label: "Limit", ys: xs.map(() => answerMs), colour: "var(--color-bad)" };
  return { ...data, lines: [...lines, limit], topY: Math.max(slowestMs, answerMs) };
}

export function TimeChart(props: Props): ReactElement {
  const { match, send } = props;
  const data = useMemo(() => timeData(match), [match]);
  const peaks = useMemo(
    () =>
      match.names.flatMap((name, seat) => {
        const slowest = slowestOf(at(data.lines, seat).ys);
        return slowest ? { name, seat, ...slowest } : [];
      }),
    [match, data],
  );
  return (
    <>
      <TurnChart {...props} data={data} description="Each bot's time in milliseconds, by turn." />
      {peaks.map(({ name, seat, turn, ms }) => (
        <p key={seat} className="text-sm text-muted wrap-anywhere">
          After its first answer, {name} was slowest on{" "}
          <button type="button" className="link" onClick={() => send({ kind: "show", turn })}>
            turn {formatNumber(turn)}
          </button>
          : {formatMs(ms)}.
        </p>
      ))}
    </>
  );
}
