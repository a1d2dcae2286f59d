import { useEffect, useReducer, useState, useSyncExternalStore } from "react";
import {
  applyCommand,
  type Command,
  isMoving,
  type MatchOutline,
  type Playback,
  type StartOptions,
  startPlayback,
} from "./playback";

/** A hidden tab gets no frames. On return, the replay goes on from where it was. */
const LONGEST_TICK_MS = 250;
const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

export type Send = (command: Command) => void;

function watchReducedMotion(onChange: () => void): () => void {
  const query = matchMedia(REDUCED_MOTION);
  query.addEventListener("change", onChange);
  return () => query.removeEventListener("change", onChange);
}

/**
 * Drives the playback model by the screen's frames, for as long as something moves. A board that is
 * still loading holds it up, or the first turns would go by unseen.
 */
export function usePlayback(
  outline: MatchOutline,
  readOptions: (autoplay: boolean) => StartOptions,
): [Playback, Send, hold: (isHeld: boolean) => void] {
  const isMotionReduced = useSyncExternalStore(
    watchReducedMotion,
    () => matchMedia(REDUCED_MOTION).matches,
  );
  const [playback, send] = useReducer(
    (state: Playback, command: Command) => applyCommand(outline, state, command),
    null,
    () => startPlayback(outline, readOptions(!isMotionReduced)),
  );
  const [isHeld, hold] = useState(false);
  const needsFrames = isMoving(playback) && !isHeld;

  useEffect(() => {
    if (!needsFrames) return;
    let before: number | undefined;
    let request = requestAnimationFrame(function onFrame(now) {
      send({ kind: "tick", ms: Math.min(now - (before ?? now), LONGEST_TICK_MS) });
      before = now;
      request = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(request);
  }, [needsFrames]);

  return [isMotionReduced ? { ...playback, progress: 1 } : playback, send, hold];
}
