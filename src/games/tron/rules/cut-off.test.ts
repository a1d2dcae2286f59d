import { expect, test } from "vitest";
import { playThrough, range } from "@/engine";
import { charge, fighter } from "../bots/fighting";
import { hunter, roomSeeker } from "../bots/simple";
import { answer, playStrategies, stateWith } from "../fixtures/matches";
import { tron } from "../index";
import { surveyOf } from "../view/survey";

test("cycles may start cut off from each other: that is marked once, and the match goes on", () => {
  const state = stateWith(
    ["50 50", "0 0"],
    range(100).map((column) => `1 ${column}`),
  );
  expect(answer(state, "50 51", "0 1")).toEqual({
    events: [{ seat: 1, text: "is cut off, in a room of size 98 against 9798" }],
  });
  expect(answer(state, "50 52", "0 2")).toEqual({ events: [] });
});

test.each(range(16))(
  "the cut is marked on the turn that a search on every turn finds (seed %i)",
  async (seed) => {
    const bots = [fighter(charge, roomSeeker), seed % 2 === 0 ? hunter : roomSeeker];
    const replay = await playStrategies(bots, { seed: `${seed}`, options: { walls: 2500 } });
    const { frames, events } = playThrough(tron, replay);
    const cut = frames.slice(1, -1).find((frame) => surveyOf(frame).areCutOff);
    expect(events.find(({ text }) => text.includes("cut off"))?.turn).toBe(cut?.turn);
  },
);
