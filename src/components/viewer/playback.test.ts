import fc from "fast-check";
import { expect, test } from "vitest";
import { applyCommand, isMoving, speedsFor, startPlayback } from "./playback";

const outline = { lastTurn: 200, turnMs: 400, eventTurns: [30, 30, 90] };
const pausedAt = (turn) => ({ turn, progress: 1, isPlaying: false, speed: 1 });
const playingAt = (turn) => ({ ...pausedAt(turn), isPlaying: true });
const run = (playback, ...commands) =>
  commands.reduce((state, command) => applyCommand(outline, state, command), playback);
const tick = (ms) => ({ kind: "tick", ms });
const toggle = { kind: "toggle" };
const step = (by) => ({ kind: "step", by });
const event = (direction) => ({ kind: "event", direction });

test.each([
  ["time carries over from turn to turn", playingAt(0), [tick(1000)], { turn: 3, progress: 0.5 }],
  [
    "speed multiplies time",
    playingAt(0),
    [{ kind: "speed", speed: 4 }, tick(1000)],
    { turn: 10, progress: 1 },
  ],
  ["playing stops on the last turn", playingAt(199), [tick(9000)], pausedAt(200)],
  ["play at the end starts again", pausedAt(200), [toggle], playingAt(0)],
  [
    "a pause finishes the turn under way",
    playingAt(0),
    [tick(100), toggle, tick(9000)],
    pausedAt(1),
  ],
  [
    "a step forward pauses and acts the turn out",
    playingAt(5),
    [step(1)],
    { ...pausedAt(6), progress: 0 },
  ],
  ["a step back rests at once", playingAt(5), [step(-1)], pausedAt(4)],
  ["quick steps each count", pausedAt(5), [step(1), step(1), tick(9000)], pausedAt(7)],
  ["there is no step before the start", pausedAt(0), [step(-1)], pausedAt(0)],
  ["there is no step past the end", pausedAt(200), [step(1)], pausedAt(200)],
  [
    "the next event is shown from its beginning",
    pausedAt(0),
    [event(1)],
    { turn: 30, progress: 0 },
  ],
  ["events on one turn are one stop", pausedAt(0), [event(1), event(1)], { turn: 90 }],
  ["the previous event is before this turn", pausedAt(90), [event(-1)], { turn: 30 }],
  ["after the last event comes the end", pausedAt(90), [event(1)], pausedAt(200)],
  ["before the first event comes the start", pausedAt(30), [event(-1)], pausedAt(0)],
  [
    "there is nothing below the lowest speed",
    { ...pausedAt(0), speed: 0.25 },
    [{ kind: "shift-speed", direction: -1 }],
    { speed: 0.25 },
  ],
])("%s", (_rule, before, commands, after) => {
  expect(run(before, ...commands)).toMatchObject(after);
});

test.each([
  ["a replay plays by itself", { autoplay: true }, playingAt(0)],
  ["reduced motion starts paused", { autoplay: false }, pausedAt(0)],
  ["a link to a turn opens paused", { autoplay: true, turn: 12 }, pausedAt(12)],
  ["a link past the end opens at the end", { autoplay: true, turn: 999 }, pausedAt(200)],
  ["a speed that is not offered is ignored", { autoplay: true, speed: 7 }, playingAt(0)],
])("%s", (_rule, options, playback) => {
  expect(startPlayback(outline, options)).toEqual(playback);
});

test("a long match starts faster and offers higher speeds", () => {
  const long = { ...outline, lastTurn: 4000, turnMs: 100 };
  expect(startPlayback(long, { autoplay: true }).speed).toBe(4);
  expect([speedsFor(outline).at(-1), speedsFor(long).at(-1)]).toEqual([16, 64]);
});

test("a resting replay needs no redrawing", () => {
  expect([pausedAt(3), playingAt(3), run(pausedAt(3), step(1))].map(isMoving)).toEqual([
    false,
    true,
    true,
  ]);
});

test("no commands lead outside the match", () => {
  const command = fc.oneof(
    fc.constantFrom(toggle, event(1), event(-1), step(1), step(-1), step(10)),
    fc.nat(100_000).map(tick),
    fc.integer({ min: -50, max: 300 }).map((turn) => ({ kind: "seek", turn })),
  );
  const staysInside = fc.property(fc.array(command), (commands) => {
    const { turn, progress } = run(playingAt(0), ...commands);
    return Number.isInteger(turn) && turn >= 0 && turn <= 200 && progress >= 0 && progress <= 1;
  });
  fc.assert(staysInside, { seed: 1 });
});
