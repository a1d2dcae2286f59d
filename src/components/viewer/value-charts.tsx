import { type ReactElement, useMemo, useState } from "react";
import { at, maxBy, minBy, range, type ValueHistory } from "@/engine";
import type { ChartData } from "../ui/chart-options";
import { SeatMark } from "../ui/seat-mark";
import { type ChartProps, formatTurn, seatLine, TurnChart } from "./charts";
import type { PreparedMatch } from "./prepared-match";
import { formatRoughScore, formatScore } from "./scores";

const HEIGHT = 110;
/** Each chart is a canvas, and a bot may have a hundred keys. */
const FIRST_SHOWN = 6;

/** Whether the viewer has been given any bot's stderr, and so its values too. */
export function maySeeValues({ replay }: PreparedMatch): boolean {
  return replay.players?.some(({ stderr }) => stderr) ?? false;
}

/** The numbers that bots reported on stderr. Each key has a chart, and so a scale, of its own. */
export function ValueCharts(props: ChartProps): ReactElement {
  const { match } = props;
  const seats = match.names.flatMap((_, seat) => (historiesOf(match, seat).length > 0 ? seat : []));
  if (seats.length === 0) return <NoValues isStderrKept={match.isStderrKept} />;
  return (
    <div className="space-y-4">
      {seats.map((seat) => (
        <SeatValues key={seat} {...props} seat={seat} />
      ))}
    </div>
  );
}

function historiesOf({ replay }: PreparedMatch, seat: number): ValueHistory[] {
  return replay.players?.[seat]?.values ?? [];
}

function NoValues({ isStderrKept }: Pick<PreparedMatch, "isStderrKept">): ReactElement {
  return (
    <p className="text-sm text-muted">
      {!isStderrKept && "Values are deleted with stderr when a match gets old. "}
      To chart a number by turn, have your bot print a line such as{" "}
      <code className="whitespace-nowrap text-ink">[PDATA] depth = 7</code> to stderr before it
      answers. Other players can't see it.
    </p>
  );
}

function SeatValues({ seat, ...props }: ChartProps & { seat: number }): ReactElement {
  const { match } = props;
  const [showsAll, setShowsAll] = useState(false);
  const histories = historiesOf(match, seat);
  const shown = showsAll ? histories : histories.slice(0, FIRST_SHOWN);
  return (
    <div className="space-y-2">
      <h3 className="flex flex-wrap items-center gap-x-2 text-sm font-bold">
        <SeatMark seat={seat} />
        <span className="max-w-full truncate">{at(match.names, seat)}</span>
        <span className="text-xs font-normal text-muted">hidden from other players</span>
      </h3>
      <div className="grid grid-cols-1 gap-x-5 gap-y-3 @xl:grid-cols-2">
        {shown.map((history) => (
          <ValueChart key={history.key} {...props} seat={seat} history={history} />
        ))}
      </div>
      {shown.length < histories.length && (
        <button type="button" className="button button-small" onClick={() => setShowsAll(true)}>
          Show all {histories.length} values
        </button>
      )}
    </div>
  );
}

function ValueChart(props: ChartProps & { seat: number; history: ValueHistory }): ReactElement {
  const { match, seat, history } = props;
  const data = useMemo(() => valueData(match, seat, history), [match, seat, history]);
  const [first, last] = [history.points[0]?.[1], history.points.at(-1)?.[1]];
  const description = `${history.key} of ${match.names[seat]}, by turn. It goes from ${first} to ${last}.`;
  return (
    <div className="min-w-0">
      <h4 className="font-mono text-xs font-semibold wrap-anywhere">{history.key}</h4>
      <TurnChart {...props} data={data} description={description} height={HEIGHT} />
    </div>
  );
}

function valueData(match: PreparedMatch, seat: number, { points }: ValueHistory): ChartData {
  const xs = range(match.frames.length);
  const byTurn = new Map(points);
  // A value stands until the next, so that a bot that sits a turn out still has a reading on it.
  let standing: number | null = null;
  const ys = xs.map((turn) => {
    standing = byTurn.get(turn) ?? standing;
    return standing;
  });
  const line = { ...seatLine(match, seat, ys), label: "Latest", isDashed: false, seat: undefined };
  const numbers = ys.filter((y) => y !== null);
  const lowest = minBy(numbers, (y) => y) ?? 0;
  const highest = maxBy(numbers, (y) => y) ?? 0;
  return {
    xs,
    extremes: [lowest, highest],
    lines: [{ ...line, isStepped: true }],
    formatX: formatTurn,
    formatY: formatScore,
    formatAxisY: axisFormat(lowest, highest),
  };
}

/** Rounded numbers would both read the same where a value moves little for its size. */
function axisFormat(lowest: number, highest: number): (y: number) => string {
  const isNarrow = lowest < highest && highest - lowest < Math.abs(highest) / 20;
  return isNarrow ? formatScore : formatRoughScore;
}
