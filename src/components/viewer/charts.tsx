import { type ReactElement, useMemo } from "react";
import { at, leagueRules, maxBy, range, seatStyle } from "@/engine";
import { formatMs, formatNumber } from "../format";
import { Chart } from "../ui/chart";
import type { ChartData, Line } from "../ui/chart-options";
import { isCrowded, type PreparedMatch, scoreAt } from "./prepared-match";
import { formatRoughScore, formatScore } from "./scores";
import { ownLimitsOf, slowestOf, timesOf } from "./timing";
import type { Send } from "./use-playback";

const HEIGHT = 170;
const LONGEST_ON_AXIS = 10_000;

export interface ChartProps {
  match: PreparedMatch;
  turn: number;
  send: Send;
}

export function formatTurn(turn: number): string {
  return `Turn ${formatNumber(turn)}`;
}

export function seatLine(match: PreparedMatch, seat: number, ys: Line["ys"]): Line {
  const { colour, shade } = seatStyle(seat);
  // The board's colours are made for the night, and are too pale on paper.
  const onPaper = `color-mix(in srgb, ${colour} 55%, ${shade})`;
  const line = { label: at(match.names, seat), ys, colour: `light-dark(${onPaper}, ${colour})` };
  // Dashes tell two lines apart. More need their seats' marks.
  return { ...line, isDashed: seat % 2 === 1, seat: isCrowded(match) ? seat : undefined };
}

export function TurnChart(
  props: ChartProps & { data: ChartData; description: string; height?: number },
): ReactElement {
  const { data, description, height = HEIGHT, turn, send } = props;
  return (
    <Chart
      data={data}
      description={description}
      height={height}
      markedX={turn}
      onPick={(picked) => send({ kind: "seek", turn: picked })}
    />
  );
}

function scoreData(match: PreparedMatch): ChartData {
  const xs = range(match.frames.length);
  const lines = match.names.map((_, seat) =>
    seatLine(
      match,
      seat,
      xs.map((turn) => scoreAt(match, turn, seat)),
    ),
  );
  const isLong = (score: number | null): boolean => Math.abs(score ?? 0) >= LONGEST_ON_AXIS;
  const formatAxisY = lines.some(({ ys }) => ys.some(isLong)) ? formatRoughScore : undefined;
  return { xs, lines, isFromZero: true, formatX: formatTurn, formatY: formatScore, formatAxisY };
}

export function ScoreChart(props: ChartProps): ReactElement {
  const { match } = props;
  const data = useMemo(() => scoreData(match), [match]);
  const courses = data.lines.map(
    ({ label, ys }) => `${label} goes from ${ys[match.firstScoredTurn]} to ${ys.at(-1)}.`,
  );
  const description = `Score in ${match.game.view.scoreUnit}, by turn. ${courses.join(" ")}`;
  return <TurnChart {...props} data={data} description={description} />;
}

function timeData(match: PreparedMatch): ChartData {
  const { names, replay, game } = match;
  const { limits } = leagueRules(game, replay.league);
  const lines = names.map((_, seat) => seatLine(match, seat, timesOf(match, seat)));
  const xs = range(replay.turns.length).map((index) => index + 1);
  const slowestMs = Math.max(0, ...lines.map(({ ys }) => slowestOf(ys)?.ms ?? 0));
  const ownLimits = ownLimitsOf(match, limits);
  const ys = ownLimits ?? xs.map(() => limits.answerMs ?? null);
  // A limit far above the lines would flatten them, and so would the bots' first answers.
  const nearLimits = ys.flatMap((ms) => (ms !== null && slowestMs >= ms / 4 ? ms : []));
  const topY = Math.max(slowestMs, maxBy(nearLimits, (ms) => ms) ?? 0) || undefined;
  // One that changes from turn to turn can still be read in the legend.
  if (ownLimits || nearLimits.length > 0)
    lines.push({ label: "Limit", ys, colour: "var(--color-bad)" });
  return { xs, lines, isFromZero: true, formatX: formatTurn, formatY: formatMs, topY };
}

export function TimeChart(props: ChartProps): ReactElement {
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
