import { leagueRules, playMatch } from "@/engine";

/** A contestant that answers from a function of its input and turn, with no process and no clock. */
export function scripted(answer) {
  return { ask: async ({ input, turn }) => ({ ms: 0, lines: answer(input, turn) }) };
}

/** Plays a match between such functions, by seat, and gives its replay. */
export function playScripted(game, answers, { league = "bronze", seed = "1", options = {} } = {}) {
  const setup = { league, seed, options: { ...leagueRules(game, league).options, ...options } };
  return playMatch(game, setup, answers.map(scripted));
}
