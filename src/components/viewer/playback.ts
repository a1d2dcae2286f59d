import { at, clamp } from "@/engine";

/** Where a replay stands. It knows no game, no clock and no screen. */
export interface Playback {
  /** 0 is the start, before any bot has answered. */
  turn: number;
  /** How much of the turn has been shown. A paused replay runs on to 1, and rests there. */
  progress: number;
  isPlaying: boolean;
  speed: number;
}

/** What playback needs to know of a match. */
export interface Reel {
  lastTurn: number;
  turnMs: number;
  /** The turns on which something notable happens, in order. */
  eventTurns: readonly number[];
}

export type Direction = 1 | -1;

export type Command =
  | { kind: "toggle" }
  | { kind: "tick"; ms: number }
  | { kind: "seek"; turn: number }
  | { kind: "show"; turn: number }
  | { kind: "step"; by: number }
  | { kind: "event"; direction: Direction }
  | { kind: "speed"; speed: number }
  | { kind: "shift-speed"; direction: Direction };

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];
const ALWAYS_OFFERED = 4;
const SHORTEST_SHOWING_MS = 3000;
const LONGEST_SHOWING_MS = 150_000;

/** The speeds worth offering: the longer the match, the higher they go. */
export function speedsFor({ lastTurn, turnMs }: Reel): number[] {
  return SPEEDS.filter(
    (speed) => speed <= ALWAYS_OFFERED || (lastTurn * turnMs) / speed >= SHORTEST_SHOWING_MS,
  );
}

/** Normal speed, unless the match would then outlast anyone's patience. */
function usualSpeed(reel: Reel): number {
  const speeds = speedsFor(reel);
  const fits = (speed: number): boolean =>
    speed >= 1 && (reel.lastTurn * reel.turnMs) / speed <= LONGEST_SHOWING_MS;
  return speeds.find(fits) ?? at(speeds, speeds.length - 1);
}

export interface Wishes {
  turn?: number;
  speed?: number;
  autoplay: boolean;
}

/** A link to a turn opens paused on it. A wish that can't be met gives way to the default. */
export function startPlayback(reel: Reel, wishes: Wishes): Playback {
  return {
    turn: clamp(wishes.turn ?? 0, 0, reel.lastTurn),
    progress: 1,
    isPlaying: wishes.autoplay && wishes.turn === undefined,
    speed: speedsFor(reel).find((speed) => speed === wishes.speed) ?? usualSpeed(reel),
  };
}

export function isMoving({ isPlaying, progress }: Playback): boolean {
  return isPlaying || progress < 1;
}

export function hasEnded(reel: Reel, { turn, progress }: Playback): boolean {
  return turn === reel.lastTurn && progress === 1;
}

export function applyCommand(reel: Reel, playback: Playback, command: Command): Playback {
  switch (command.kind) {
    case "toggle":
      return toggle(reel, playback);
    case "tick":
      return tick(reel, playback, command.ms);
    case "seek":
      return restAt(reel, playback, command.turn);
    case "show":
      return actOut(reel, playback, command.turn);
    case "step":
      return (command.by === 1 ? actOut : restAt)(reel, playback, playback.turn + command.by);
    case "event":
      return jumpToEvent(reel, playback, command.direction);
    case "speed":
      return { ...playback, speed: command.speed };
    case "shift-speed": {
      const speeds = speedsFor(reel);
      const speed = speeds[speeds.indexOf(playback.speed) + command.direction];
      return { ...playback, speed: speed ?? playback.speed };
    }
  }
}

function toggle(reel: Reel, playback: Playback): Playback {
  if (hasEnded(reel, playback)) return { ...playback, turn: 0, isPlaying: true };
  return { ...playback, isPlaying: !playback.isPlaying };
}

function tick(reel: Reel, playback: Playback, ms: number): Playback {
  const progress = playback.progress + (ms * playback.speed) / reel.turnMs;
  if (!playback.isPlaying) return { ...playback, progress: Math.min(progress, 1) };
  const turnsBegun = Math.max(0, Math.ceil(progress) - 1);
  const turn = playback.turn + turnsBegun;
  if (turn > reel.lastTurn) return restAt(reel, playback, reel.lastTurn);
  const next = { ...playback, turn, progress: progress - turnsBegun };
  return { ...next, isPlaying: !hasEnded(reel, next) };
}

function restAt(reel: Reel, playback: Playback, turn: number): Playback {
  return { ...playback, turn: clamp(turn, 0, reel.lastTurn), progress: 1, isPlaying: false };
}

/** Shows one turn from its beginning, and then rests. */
function actOut(reel: Reel, playback: Playback, turn: number): Playback {
  return { ...restAt(reel, playback, turn), progress: turn > reel.lastTurn ? 1 : 0 };
}

/** Lands just before the event and acts it out, so that its cause is seen. */
function jumpToEvent(reel: Reel, playback: Playback, direction: Direction): Playback {
  const turn =
    direction === 1
      ? reel.eventTurns.find((other) => other > playback.turn)
      : reel.eventTurns.findLast((other) => other < playback.turn);
  if (turn === undefined) return restAt(reel, playback, direction === 1 ? reel.lastTurn : 0);
  return actOut(reel, playback, turn);
}
