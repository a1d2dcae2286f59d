import { describe, expect, test } from "vitest";
import { playMatch, playThrough, ranksByScore, STANDARD_LIMITS } from ".";

/** Three turns in which seat 0 is always asked, and seat 1 only on the first. */
function gameWith(limits) {
  const rules = {
    version: 1,
    start: () => ({ turn: 0 }),
    prompts: ({ turn }) =>
      (turn === 0 ? [0, 1] : [0]).map((seat) => ({ seat, input: "?\n", answerLines: 1 })),
    playTurn(state) {
      state.turn += 1;
      if (state.turn === 1) return { farewells: [{ seat: 1, input: "bye\n" }] };
      if (state.turn === 2) return { events: [{ seat: 0, text: "carries on" }] };
      return { outcome: { scores: [3, 1], ranks: [1, 2], faults: [null, null], reason: "Over." } };
    },
    frame: ({ turn }) => ({ scores: [turn, 0] }),
  };
  return {
    id: "tiny",
    name: "Tiny",
    seats: [2],
    leagues: { bronze: { options: {}, limits } },
    rules: [rules],
  };
}

async function play(limits, { ms = 0, startMs = 0 } = {}) {
  const game = gameWith(limits);
  const heard = [[], []];
  const bots = heard.map((own) => ({
    startMs,
    ask: async ({ limitMs }) => own.push(limitMs) && { ms, lines: ["ok"] },
    dismiss: async (input) => own.push(input),
  }));
  return { game, heard, replay: await playMatch(game, { league: "gold", seed: "1" }, bots) };
}

describe("the match loop", () => {
  test("a first answer has its own limit, and a finished bot is sent its last line", async () => {
    expect((await play(STANDARD_LIMITS)).heard).toEqual([
      [1000, 50, 50],
      [1000, "bye\n"],
    ]);
  });

  test("it plays the newest rules, unless the setup names older ones", async () => {
    const game = gameWith(STANDARD_LIMITS);
    game.rules.push({ ...game.rules[0], version: 2 });
    const bots = [0, 1].map(() => ({ ask: async () => ({ ms: 0, lines: ["ok"] }) }));
    const played = (rulesVersion) =>
      playMatch(game, { league: "gold", seed: "1", rulesVersion }, bots);
    expect([await played(undefined), await played(1)]).toMatchObject([
      { rulesVersion: 2 },
      { rulesVersion: 1 },
    ]);
    await expect(played(3)).rejects.toThrow("no version 3");
  });

  test("a budget for the match leaves each answer what the earlier ones did not use", async () => {
    const limits = { firstAnswerMs: 500, answerMs: 500, matchMs: 500 };
    expect((await play(limits, { ms: 200, startMs: 70 })).heard[0]).toEqual([500, 300, 100]);
    const free = await play({ ...limits, startIsFree: true }, { ms: 200, startMs: 70 });
    expect(free.heard[0]).toEqual([570, 370, 170]);
  });

  test("a replay has each reply with its time, and null for a bot that was not asked", async () => {
    const { replay } = await play(STANDARD_LIMITS, { ms: 1.234 });
    expect(replay.turns[1]).toEqual([{ ms: 1.2, lines: ["ok"] }, null]);
  });
});

describe("playing a replay through", () => {
  test("it gives a frame for the start and each turn, and events with their turns", async () => {
    const { game, replay } = await play(STANDARD_LIMITS);
    const { frames, events } = playThrough(game, replay);
    expect(frames.map(({ scores }) => scores[0])).toEqual([0, 1, 2, 3]);
    expect(events).toEqual([{ turn: 2, seat: 0, text: "carries on" }]);
  });

  test("it uses the rules that the match was played under, not the newest", async () => {
    const { game, replay } = await play(STANDARD_LIMITS);
    const upgraded = { ...game, rules: [...game.rules, { version: 2 }] };
    expect(playThrough(upgraded, replay).outcome).toEqual(replay.result);
  });

  test.each([
    [{ rulesVersion: 2 }, "newer version"],
    [{ format: 2 }, "newer version"],
    [{ turns: [] }, "damaged"],
  ])("one with %j is refused", async (change, message) => {
    const { game, replay } = await play(STANDARD_LIMITS);
    expect(() => playThrough(game, { ...replay, ...change })).toThrow(message);
  });
});

test("equal scores share a rank", () => {
  expect([[5, 9], [4, 4], [0]].map(ranksByScore)).toEqual([[2, 1], [1, 1], [1]]);
});
