"use client";

import "uplot/dist/uPlot.min.css";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { createPortal } from "react-dom";
import UPlot from "uplot";
import { formatNumber } from "../format";
import { type ChartData, type Line, plotOptions } from "./chart-options";
import { classes } from "./classes";
import { SeatMark } from "./seat-mark";

interface Props {
  /** What the chart shows, in a sentence or two, for those who can't see it. */
  description: string;
  /** The chart is drawn anew when this changes, so keep it in `useMemo`. */
  data: ChartData;
  height?: number;
  /** An x to mark with an upright line. Moving it draws nothing anew. */
  markedX?: number;
  /** Called with the nearest x as the chart is clicked or dragged over. */
  onPick?(x: number): void;
}

/** Lines over a shared x axis, in the page's theme and as wide as their parent. */
export function Chart({ description, data, height = 180, markedX, onPick }: Props): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<UPlot | null>(null);
  const [hovered, setHovered] = useState<number | null>(null);
  const pick = useEffectEvent((x: number) => onPick?.(x));

  useEffect(() => {
    const element = holder.current;
    if (!element) return;
    const options = plotOptions(data, element, height);
    options.hooks = { setCursor: [({ cursor }) => setHovered(cursor.idx ?? null)] };
    const created = new UPlot(options, [data.xs, ...data.lines.map(({ ys }) => ys)], element);
    const pickAt = ({ buttons, clientX }: PointerEvent): void => {
      const index = created.posToIdx(clientX - created.over.getBoundingClientRect().left);
      const x = data.xs[index];
      if (buttons === 1 && x !== undefined) pick(x);
    };
    created.over.addEventListener("pointerdown", pickAt);
    created.over.addEventListener("pointermove", pickAt);
    const resizes = new ResizeObserver(() => {
      if (element.clientWidth > 0) created.setSize({ width: element.clientWidth, height });
    });
    resizes.observe(element);
    const stopWatching = watchTheme(() => created.redraw(false, true));
    setPlot(created);
    return () => {
      stopWatching();
      resizes.disconnect();
      created.destroy();
    };
  }, [data, height]);

  const markedIndex = markedX === undefined ? -1 : data.xs.indexOf(markedX);
  return (
    <div role="img" aria-label={description} className="min-w-0 space-y-1">
      <div
        ref={holder}
        style={{ height }}
        className={classes(
          "touch-pan-y font-mono contain-inline-size select-none",
          onPick && "cursor-pointer",
        )}
      />
      {plot && markedIndex >= 0 && createPortal(<Mark data={data} x={markedX ?? 0} />, plot.over)}
      <Legend
        data={data}
        index={hovered ?? (markedIndex >= 0 ? markedIndex : data.xs.length - 1)}
      />
    </div>
  );
}

function Mark({ data: { xs }, x }: { data: ChartData; x: number }): ReactElement {
  const first = xs[0] ?? 0;
  const span = (xs.at(-1) ?? 0) - first;
  return (
    <div
      className="pointer-events-none absolute inset-y-0 -ml-px w-0.5 bg-ink"
      style={{ left: `${span === 0 ? 50 : ((x - first) / span) * 100}%` }}
    />
  );
}

/** Names the lines, and gives their values at one x. */
function Legend({ data, index }: { data: ChartData; index: number }): ReactElement {
  const { xs, lines, formatX = formatNumber, formatY = formatNumber } = data;
  const x = xs[index];
  const readingOf = ({ ys }: Line): string => {
    const y = ys[index];
    return typeof y === "number" ? formatY(y) : "–";
  };
  return (
    <p className="flex flex-wrap items-center gap-x-4 gap-y-0.5 text-xs text-muted tabular-nums">
      {x !== undefined && <span>{formatX(x)}</span>}
      {[...lines.entries()].map(([order, line]) => (
        <span key={order} className="flex min-w-0 items-center gap-1.5">
          <span
            className={classes("w-4 shrink-0 border-t-2", line.isDashed && "border-dashed")}
            style={{ borderColor: line.colour }}
          />
          {line.seat !== undefined && <SeatMark seat={line.seat} size={12} />}
          <span className="max-w-32 truncate">{line.label}</span>
          <b className="text-ink">{readingOf(line)}</b>
        </span>
      ))}
    </p>
  );
}

function watchTheme(onChange: () => void): () => void {
  const chosen = new MutationObserver(onChange);
  chosen.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  const system = matchMedia("(prefers-color-scheme: dark)");
  system.addEventListener("change", onChange);
  return () => {
    chosen.disconnect();
    system.removeEventListener("change", onChange);
  };
}
