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
export interface MatchOutline {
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
export function speedsFor({ lastTurn, turnMs }: MatchOutline): number[] {
  return SPEEDS.filter(
    (speed) => speed <= ALWAYS_OFFERED || (lastTurn * turnMs) / speed >= SHORTEST_SHOWING_MS,
  );
}

/** Normal speed, unless the match would then outlast anyone's patience. */
function usualSpeed(outline: MatchOutline): number {
  const speeds = speedsFor(outline);
  const fits = (speed: number): boolean =>
    speed >= 1 && (outline.lastTurn * outline.turnMs) / speed <= LONGEST_SHOWING_MS;
  return speeds.find(fits) ?? at(speeds, speeds.length - 1);
}

export interface StartOptions {
  turn?: number;
  speed?: number;
  autoplay: boolean;
}

/** A link to a turn opens paused on it. An option that can't be met gives way to the default. */
export function startPlayback(outline: MatchOutline, options: StartOptions): Playback {
  return {
    turn: clamp(options.turn ?? 0, 0, outline.lastTurn),
    progress: 1,
    isPlaying: options.autoplay && options.turn === undefined,
    speed: speedsFor(outline).find((speed) => speed === options.speed) ?? usualSpeed(outline),
  };
}

export function isMoving({ isPlaying, progress }: Playback): boolean {
  return isPlaying || progress < 1;
}

export function hasEnded(outline: MatchOutline, { turn, progress }: Playback): boolean {
  return turn === outline.lastTurn && progress === 1;
}

export function applyCommand(
  outline: MatchOutline,
  playback: Playback,
  command: Command,
): Playback {
  switch (command.kind) {
    case "toggle":
      return toggle(outline, playback);
    case "tick":
      return tick(outline, playback, command.ms);
    case "seek":
      return restAt(outline, playback, command.turn);
    case "show":
      return actOut(outline, playback, command.turn);
    case "step":
      return (command.by === 1 ? actOut : restAt)(outline, playback, playback.turn + command.by);
    case "event":
      return jumpToEvent(outline, playback, command.direction);
    case "speed":
      return { ...playback, speed: command.speed };
    case "shift-speed": {
      const speeds = speedsFor(outline);
      const speed = speeds[speeds.indexOf(playback.speed) + command.direction];
      return { ...playback, speed: speed ?? playback.speed };
    }
  }
}

function toggle(outline: MatchOutline, playback: Playback): Playback {
  if (hasEnded(outline, playback)) return { ...playback, turn: 0, isPlaying: true };
  return { ...playback, isPlaying: !playback.isPlaying };
}

function tick(outline: MatchOutline, playback: Playback, ms: number): Playback {
  const progress = playback.progress + (ms * playback.speed) / outline.turnMs;
  if (!playback.isPlaying) return { ...playback, progress: Math.min(progress, 1) };
  const turnsBegun = Math.max(0, Math.ceil(progress) - 1);
  const turn = playback.turn + turnsBegun;
  if (turn > outline.lastTurn) return restAt(outline, playback, outline.lastTurn);
  const next = { ...playback, turn, progress: progress - turnsBegun };
  return { ...next, isPlaying: !hasEnded(outline, next) };
}

function restAt(outline: MatchOutline, playback: Playback, turn: number): Playback {
  return { ...playback, turn: clamp(turn, 0, outline.lastTurn), progress: 1, isPlaying: false };
}

/** Shows one turn from its beginning, and then rests. */
function actOut(outline: MatchOutline, playback: Playback, turn: number): Playback {
  return { ...restAt(outline, playback, turn), progress: turn > outline.lastTurn ? 1 : 0 };
}

/** Lands just before the event and acts it out, so that its cause is seen. */
function jumpToEvent(outline: MatchOutline, playback: Playback, direction: Direction): Playback {
  const turn =
    direction === 1
      ? outline.eventTurns.find((other) => other > playback.turn)
      : outline.eventTurns.findLast((other) => other < playback.turn);
  if (turn === undefined) return restAt(outline, playback, direction === 1 ? outline.lastTurn : 0);
  return actOut(outline, playback, turn);
}
