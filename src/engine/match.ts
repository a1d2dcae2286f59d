import { currentRules, type Game, type Limits, leagueRules } from "./game";
import { type League, rulesLeagueOf } from "./leagues";
import { at } from "./lists";
import type { Options } from "./options";
import { REPLAY_FORMAT, type Replay } from "./replay";
import type { Prompt, Reply } from "./rules";

export interface Question extends Omit<Prompt, "seat"> {
  turn: number;
  limitMs: number;
  /** Present when the limit is what is left of a budget for the whole match. */
  budget?: { totalMs: number; usedMs: number };
}

/** A bot as the match loop sees it. The runner makes one from a process; tests, from a function. */
export interface Contestant {
  /** Rejects only for a failure of ours, which voids the match. A bot's own failure is a reply. */
  ask(question: Question): Promise<Reply>;
  /** Sends a last input that wants no answer. Nothing the bot does after it counts. */
  dismiss?(input: string): Promise<void>;
  /** The time that an empty program in the bot's language is allowed for starting. */
  startMs?: number;
}

export interface MatchSetup {
  league: League;
  seed: string;
  /** The league's own options, unless given. */
  options?: Options;
  /** The newest, unless given. */
  rulesVersion?: number;
}

/** Plays one match. Bots are asked one at a time, so that they never compete for a core. */
export async function playMatch(
  game: Game,
  setup: MatchSetup,
  contestants: readonly Contestant[],
): Promise<Replay> {
  if (!game.seats.includes(contestants.length)) {
    throw new RangeError(`${game.name} takes ${game.seats.join(" or ")} bots`);
  }
  const { league, seed } = setup;
  const { limits, options: defaults } = leagueRules(game, league);
  const options = setup.options ?? defaults;
  const { rulesVersion = currentRules(game).version } = setup;
  const rules = game.rules.find(({ version }) => version === rulesVersion);
  if (!rules) throw new RangeError(`The rules of ${game.name} have no version ${rulesVersion}`);
  const seats = contestants.length;
  const state = rules.start({ league: rulesLeagueOf(league), seed, options, seats });
  const askers = contestants.map((contestant) => withTimeLimits(contestant, limits));
  const turns: Replay["turns"] = [];

  for (;;) {
    const replies: (Reply | null)[] = contestants.map(() => null);
    for (const prompt of rules.prompts(state)) {
      replies[prompt.seat] = await at(askers, prompt.seat)(prompt, turns.length + 1);
    }
    turns.push(replies);
    const { farewells = [], outcome } = rules.playTurn(state, replies);
    for (const { seat, input } of farewells) await at(contestants, seat).dismiss?.(input);
    if (!outcome) continue;
    const header = { format: REPLAY_FORMAT, game: game.id, rulesVersion };
    return { ...header, league, options, seed, result: outcome, turns };
  }
}

const NO_LIMIT = Number.POSITIVE_INFINITY;

type Asker = (prompt: Prompt, turn: number) => Promise<Reply>;

/** Keeps one bot's account of time, and puts the limit that follows from it on each question. */
function withTimeLimits(contestant: Contestant, limits: Limits): Asker {
  const freeMs = limits.startIsFree ? (contestant.startMs ?? 0) : 0;
  const totalMs = (limits.matchMs ?? NO_LIMIT) + freeMs;
  let answerMs = (limits.firstAnswerMs ?? NO_LIMIT) + freeMs;
  let usedMs = 0;

  return async ({ input, answerLines, mayBeLast }, turn) => {
    const leftMs = totalMs - usedMs;
    const limitMs = Math.min(leftMs, answerMs);
    const budget = leftMs <= answerMs ? { totalMs, usedMs } : undefined;
    const reply = await contestant.ask({ input, answerLines, mayBeLast, turn, limitMs, budget });
    usedMs += reply.ms;
    answerMs = limits.answerMs ?? NO_LIMIT;
    // Finer times would be noise, and noise is what makes a stored replay large.
    const ms = Math.round(reply.ms * 10) / 10;
    return reply.fault ? { ms, fault: reply.fault } : { ms, lines: reply.lines };
  };
}
