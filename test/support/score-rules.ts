import { faultOnTurn, range, ranksByScore } from "@/engine";

/** A game of one turn, in which each bot answers with its score. */
export const SCORE_RULES = {
  version: 1,
  start: ({ seats }) => ({ seats }),
  prompts: ({ seats }) => range(seats).map((seat) => ({ seat, input: "", answerLines: 1 })),
  frame: ({ seats }) => ({ scores: range(seats).map(() => 0) }),
  playTurn(_state, replies) {
    const scores = replies.map(({ lines }) => Number(lines?.[0] ?? -1));
    const faults = replies.map(({ fault }) => (fault ? faultOnTurn(1, fault) : null));
    return { outcome: { scores, ranks: ranksByScore(scores), faults, reason: "Time is up." } };
  },
};
