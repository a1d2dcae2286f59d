import { at, mixedRandom } from "@/engine";
import {
  type Fixture,
  type PlayedFixture,
  type TournamentSettings,
  type TournamentState,
  tournamentState,
} from "@/ranking";
import { UsageError } from "../errors";
import type { Arena } from "../local/arena";
import { resolveBots } from "../local/bots";
import { inArena } from "../local/in-arena";
import { resultOf } from "../local/match";
import type { Fixture as LocalFixture } from "../local/schedule";
import { resolveSetup } from "../local/setup";
import { describeSetup } from "../play/describe";
import { FirstFaults } from "../play/first-faults";
import { progressBar, showStatus } from "../play/status-line";
import type { TournamentFlags } from "./flags";
import { describeTournament, tournamentJson } from "./report";

const MOST_BOTS = 128;

export async function playTournament(
  gameId: string,
  typed: string[],
  flags: TournamentFlags,
): Promise<void> {
  const setup = await resolveSetup(gameId, flags);
  const { format, bestOf, rounds } = flags;
  const settings = { format, bestOf, rounds, entrants: typed.length };
  if (!setup.game.seats.includes(2)) {
    throw new UsageError(
      `A tournament needs matches of two seats, and ${setup.game.name} has none.`,
    );
  }
  checkCall(settings);
  const bots = await resolveBots(setup.game, typed, setup.league);

  await inArena({ setup, bots, flags, mostMatches: bots.length * bestOf }, async (arena) => {
    if (!flags.json) console.log(describeSetup(setup));
    const faults = new FirstFaults();
    const state = await playToTheEnd(arena, settings, setup.seed, faults);
    showStatus("");
    if (flags.json) {
      console.log(tournamentJson(state, format, setup.seed, typed));
      for (const fault of faults.explained()) console.error(fault);
    } else {
      const names = bots.map(({ name }) => name);
      console.log([describeTournament(state, format, names), ...faults.explained()].join("\n\n"));
    }
  });
}

function checkCall({ format, entrants, rounds }: TournamentSettings): void {
  if (entrants < 2 || entrants > MOST_BOTS) {
    throw new UsageError(`A tournament takes 2 to ${MOST_BOTS} bots, not ${entrants}.`);
  }
  if (rounds !== undefined && format !== "swiss") {
    throw new UsageError("--rounds is only for --format swiss.");
  }
}

async function playToTheEnd(
  arena: Arena,
  settings: TournamentSettings,
  seed: string,
  faults: FirstFaults,
): Promise<TournamentState> {
  const log: PlayedFixture[] = [];
  for (;;) {
    const state = tournamentState(settings, log);
    if (state.isOver) return state;
    let played = 0;
    for await (const match of arena.play(state.next.map((next) => toLocalFixture(next, seed)))) {
      const fixture = at(state.next, played++);
      log.push({ ...fixture, result: resultOf(match) });
      faults.add(match, log.length);
      const round = `round ${fixture.round + 1} of ${state.roundCount}`;
      showStatus(`${progressBar(played, state.next.length)}  ${round}`);
    }
  }
}

function toLocalFixture(fixture: Fixture, seed: string): LocalFixture {
  const { round, pairing, game, first, second } = fixture;
  const pair = (BigInt(round) << 32n) | (BigInt(pairing) << 16n) | BigInt(Math.floor(game / 2));
  return {
    // The tournament's seed is mixed first, or the seeds 1 and 2 would share their matches.
    seed: mixedRandom(BigInt(mixedRandom(seed).seed()) + pair).seed(),
    lineup: [first, second],
    seats: game % 2 === 0 ? [0, 1] : [1, 0],
  };
}
