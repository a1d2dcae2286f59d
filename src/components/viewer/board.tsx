import {
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  useCallback,
  useMemo,
  useState,
} from "react";
import type { GameView, Point } from "@/engine";
import { Canvas } from "../ui/canvas";
import { classes } from "../ui/classes";
import { JarBoard } from "./jar-board";
import { LogBoard } from "./log-board";
import { type PreparedMatch, sceneAt } from "./prepared-match";
import { useImages } from "./use-images";

interface Props {
  match: PreparedMatch;
  turn: number;
  progress: number;
  perspective: number | null;
  isZoomed?: boolean;
  onLoading(isLoading: boolean): void;
}

/** Enough to read the digits of the finest board on a phone. */
const ZOOM = 2.5;

interface FrameProps {
  view: GameView;
  isZoomed: boolean;
  children: ReactNode;
}

/**
 * Gives a board its shape, as large as fits the width and the height in `--board-height`.
 * Zoomed in, it is larger than that, and scrolls.
 */
function BoardFrame({ view, isZoomed, children }: FrameProps): ReactElement {
  const ratio = view.width / view.height;
  const height = "max(var(--least-board-height, 14rem), var(--board-height))";
  const width = `calc(min(100%, ${height} * ${ratio}) * ${isZoomed ? ZOOM : 1})`;
  return (
    <div
      tabIndex={isZoomed ? 0 : undefined}
      style={isZoomed ? { overflow: "auto", maxHeight: height } : undefined}
    >
      <div className="relative mx-auto" style={{ width, aspectRatio: ratio }}>
        {children}
      </div>
    </div>
  );
}

export function Board(props: Props): ReactElement {
  const { match, turn } = props;
  const own = match.hasPicture ? (
    <CanvasBoard {...props} />
  ) : (
    <LogBoard match={match} turn={turn} />
  );
  return match.replay.record?.steps[0]?.view ? <JarBoard {...props} fallback={own} /> : own;
}

function CanvasBoard({
  match,
  turn,
  progress,
  perspective,
  isZoomed = false,
}: Props): ReactElement {
  const { view } = match.game;
  const [pointer, setPointer] = useState<Point | null>(null);
  const images = useImages(view.imageUrls);
  const scene = useMemo(
    () => ({ ...sceneAt(match, turn, perspective), progress, pointer, images }),
    [match, turn, progress, perspective, pointer, images],
  );
  const paint = useCallback(
    (context: CanvasRenderingContext2D) => view.draw(context, scene),
    [view, scene],
  );

  function follow({ currentTarget, clientX, clientY }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const scale = view.width / box.width;
    setPointer({ x: (clientX - box.left) * scale, y: (clientY - box.top) * scale });
  }

  /** A finger leaves as soon as it lifts, and what it tapped should stay on show. */
  function leave({ pointerType }: PointerEvent): void {
    if (pointerType !== "touch") setPointer(null);
  }

  return (
    <BoardFrame view={view} isZoomed={isZoomed}>
      <Canvas
        size={view}
        paint={paint}
        role="img"
        aria-label={`The ${match.game.name} board`}
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerLeave={leave}
        onPointerCancel={() => setPointer(null)}
      />
      {pointer && (
        <Tooltip
          lines={view.inspect(scene, pointer)}
          across={pointer.x / view.width}
          down={pointer.y / view.height}
        />
      )}
    </BoardFrame>
  );
}

interface TooltipProps {
  lines: string[];
  /** The pointer's place, as shares of the board's width and height. */
  across: number;
  down: number;
}

function Tooltip({ lines, across, down }: TooltipProps): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <p
      role="tooltip"
      style={{ left: `${across * 100}%`, top: `${down * 100}%` }}
      className={classes(
        "pointer-events-none absolute z-10 w-max max-w-[45%] rounded-lg border border-control",
        "bg-card/95 px-2.5 py-1.5 text-xs whitespace-pre-line wrap-anywhere first-line:font-bold sm:text-sm",
        across < 0.5 ? "translate-x-4" : "-translate-x-[calc(100%+1rem)]",
        down < 0.5 ? "translate-y-2" : "-translate-y-[calc(100%+0.5rem)]",
      )}
    >
      {lines.join("\n")}
    </p>
  );
}
