/** The replay of a pack that exists nowhere. Every seat is asked after each step but the last. */
export function recordedReplay(steps, names = ["Ada", "Bo"]) {
  const ask = names.map((_, seat) => ({ seat, input: `input of ${seat}\n`, lines: 1 }));
  const replies = names.map((_, seat) => ({ ms: 1, lines: [`answer of ${seat}`] }));
  return {
    format: 2,
    game: "race",
    rulesVersion: 1,
    league: "bronze",
    options: {},
    seed: "1",
    players: names.map((name) => ({ name })),
    turns: steps.slice(1).map(() => replies),
    result: {
      scores: names.map((_, seat) => seat),
      ranks: names.map((_, seat) => names.length - seat),
      faults: names.map(() => null),
      reason: "$0 gave up.",
    },
    record: {
      pack: { hash: "0".repeat(64), name: "Race", limits: { answerMs: 50, memoryMb: 64 } },
      steps: steps.map((step, turn) => ({ ask: turn < steps.length - 1 ? ask : [], ...step })),
    },
  };
}
