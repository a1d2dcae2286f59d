"use client";

import {
  type CanvasHTMLAttributes,
  type ReactElement,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";

interface Props extends CanvasHTMLAttributes<HTMLCanvasElement> {
  /** In the units that `paint` draws in. */
  size: { width: number; height: number };
  /** Runs again only when it, or the number of pixels, changes. */
  paint(context: CanvasRenderingContext2D): void;
}

/** A canvas that fills its parent's width, with one pixel for each of the screen's. */
export function Canvas({ size, paint, ...attributes }: Props): ReactElement {
  const { width, height } = size;
  const ref = useRef<HTMLCanvasElement>(null);
  const [cssWidth, setCssWidth] = useState(0);
  const pixelWidth = Math.round(cssWidth * usePixelRatio());
  const pixelHeight = Math.round((pixelWidth * height) / width);

  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const observer = new ResizeObserver(() => setCssWidth(canvas.getBoundingClientRect().width));
    observer.observe(canvas);
    return () => observer.disconnect();
  }, []);

  // A new size wipes a canvas, so it is painted again before the browser can show it blank.
  useLayoutEffect(() => {
    const context = ref.current?.getContext("2d");
    if (!context || pixelHeight === 0) return;
    context.save();
    context.scale(pixelWidth / width, pixelHeight / height);
    paint(context);
    context.restore();
  }, [paint, pixelWidth, pixelHeight, width, height]);

  return (
    <canvas
      ref={ref}
      width={pixelWidth}
      height={pixelHeight}
      style={{ width: "100%", aspectRatio: `${width} / ${height}` }}
      {...attributes}
    />
  );
}

/** Changes with the zoom, and when the window moves to another screen. */
function usePixelRatio(): number {
  const [ratio, setRatio] = useState(1);
  useEffect(() => {
    const update = (): void => setRatio(window.devicePixelRatio);
    const query = matchMedia(`(resolution: ${ratio}dppx)`);
    update();
    query.addEventListener("change", update);
    return () => query.removeEventListener("change", update);
  }, [ratio]);
  return ratio;
}
