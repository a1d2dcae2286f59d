import { useEffect, useRef } from "react";
import { storage } from "../storage";
import type { Playback, StartOptions } from "./playback";

/** Browsers refuse a page that rewrites its address many times a second. */
const WRITE_DELAY_MS = 400;

function speedKey(gameId: string): string {
  return `replay-speed:${gameId}`;
}

/** The turn and speed in the address, or else the speed last chosen for this game. */
export function readBookmark(gameId: string): Omit<StartOptions, "autoplay"> {
  const query = new URLSearchParams(location.search);
  const turn = query.get("turn") ?? "";
  return {
    turn: /^\d+$/.test(turn) ? Number(turn) : undefined,
    speed: Number(query.get("speed") ?? storage()?.getItem(speedKey(gameId))),
  };
}

/** Keeps the address a link to what is on show, without adding to the history. */
export function Bookmark({ gameId, playback }: { gameId: string; playback: Playback }): null {
  const { turn, isPlaying, speed } = playback;
  const firstSpeed = useRef(speed);
  const hasChosenSpeed = useRef(false);
  const restingTurn = isPlaying ? null : turn;

  useEffect(() => {
    hasChosenSpeed.current ||= speed !== firstSpeed.current;
    const { pathname } = location;
    const timer = setTimeout(() => {
      const url = new URL(location.href);
      if (url.pathname !== pathname) return;
      if (restingTurn === null) url.searchParams.delete("turn");
      else url.searchParams.set("turn", String(restingTurn));
      if (hasChosenSpeed.current) {
        url.searchParams.set("speed", String(speed));
        storage()?.setItem(speedKey(gameId), String(speed));
      }
      if (url.href !== location.href) history.replaceState(null, "", url);
    }, WRITE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [gameId, restingTurn, speed]);

  return null;
}
