import UPlot from "uplot";
import { drawSeatMarks } from "./chart-marks";

export interface Line {
  label: string;
  /** One for each x, with null where there is none. */
  ys: (number | null)[];
  /** Any CSS colour, such as `var(--color-accent)`. */
  colour: string;
  /** Tells a line from its neighbour without colour. */
  isDashed?: boolean;
  /** Dots the line with this seat's mark. */
  seat?: number;
  /** Whether the line stops at a null, where it would otherwise bridge it. */
  breaksAtGaps?: boolean;
  /** Whether each y holds until the next, with no slope between them. */
  isStepped?: boolean;
}

export interface ChartData {
  /** In rising order. */
  xs: number[];
  lines: Line[];
  /** Whether each x is a time, in seconds since 1970. Otherwise it is a whole number. */
  isOverTime?: boolean;
  /** Whether the y axis reaches down to zero, however high the lines run. */
  isFromZero?: boolean;
  /** With `isFromZero`, where the y axis ends. A line that goes higher runs off the chart. */
  topY?: number;
  /** The lowest y and the highest, to be the only marks on the y axis. These suit any scale. */
  extremes?: [number, number];
  /** For the legend. */
  formatX?(x: number): string;
  formatY?(y: number): string;
  /** For numbers that would be too long for the y axis. */
  formatAxisY?(y: number): string;
}

const WHOLE_STEPS = [1, 10, 100, 1000, 10_000, 100_000].flatMap((one) => [one, 2 * one, 5 * one]);

/** The width of a y axis in pixels, at 7 for each character of its longest label. */
function fitLabels(_: UPlot, labels: string[] | null): number {
  return Math.max(58, ...(labels ?? []).map(({ length }) => 7 * length + 10));
}

/** A canvas knows neither variables nor `light-dark()`, so an element of the page works them out. */
function themed(element: HTMLElement, colour: string): () => string {
  return () => {
    element.style.color = colour;
    return getComputedStyle(element).color;
  };
}

function yScale({ extremes, isFromZero, topY }: ChartData): UPlot.Scale {
  if (extremes) {
    const [lowest, highest] = extremes;
    const margin = (highest - lowest) / 10 || Math.abs(highest) || 1;
    return { range: () => [lowest - margin, highest + margin] };
  }
  if (!isFromZero) return {};
  return { range: (_, min, max) => [Math.min(0, min), Math.max(topY ?? max, 0) * 1.05 || 1] };
}

export function plotOptions(data: ChartData, element: HTMLElement, height: number): UPlot.Options {
  const { xs, lines, isOverTime = false, extremes, formatAxisY } = data;
  const axis: UPlot.Axis = {
    font: `11px ${getComputedStyle(element).fontFamily}`,
    stroke: themed(element, "var(--color-muted)"),
    grid: { stroke: themed(element, "var(--color-line)"), width: 1 },
    ticks: { show: false },
  };
  const seats = lines.map(({ seat }) => seat);
  const xAxis = isOverTime ? { size: 38, space: 70 } : { size: 22, incrs: WHOLE_STEPS };
  return {
    width: element.clientWidth,
    height,
    padding: [8, 16, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
    scales: {
      x: {
        time: isOverTime,
        range: (_, min, max) => (min === max ? [min - 1, max + 1] : [min, max]),
      },
      y: yScale(data),
    },
    axes: [
      { ...axis, ...xAxis, grid: { show: false } },
      {
        ...axis,
        size: 46,
        space: 28,
        ...(extremes && { splits: [...new Set(extremes)] }),
        ...(formatAxisY && { size: fitLabels, values: (_, ys) => ys.map(formatAxisY) }),
      },
    ],
    plugins: [{ hooks: { draw: (plot) => drawSeatMarks(plot, seats) } }],
    series: [
      {},
      ...lines.map(({ ys, colour, isDashed, breaksAtGaps, isStepped }) => ({
        stroke: themed(element, colour),
        width: 2,
        dash: isDashed ? [6, 4] : undefined,
        spanGaps: !breaksAtGaps,
        points: { show: xs.length === 1 || (isStepped && ys.at(-2) === null) },
        ...(isStepped && { paths: UPlot.paths.stepped?.({ align: 1 }) }),
      })),
    ],
  };
}
