import { at } from "@/engine";
import {
  type Fixture,
  type PlayedFixture,
  type TournamentSettings,
  type TournamentState,
  tournamentState,
} from "@/ranking";
import { UsageError } from "../errors";
import type { Arena } from "../local/arena";
import { type LocalBot, resolveBots } from "../local/bots";
import { inArena } from "../local/in-arena";
import { resultOf } from "../local/match";
import { type Fixture as LocalFixture, rotated, seedOfPart } from "../local/schedule";
import { resolveSetup } from "../local/setup";
import { describeSetup } from "../play/describe";
import { FirstFaults } from "../play/first-faults";
import { progressBar, showStatus } from "../play/status-line";
import { printReport } from "../terminal";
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
    const state = await playToTheEnd(arena, settings, bots, setup.seed, faults);
    showStatus("");
    const names = bots.map(({ name }) => name);
    const result = flags.json
      ? tournamentJson(state, format, setup.seed, typed)
      : describeTournament(state, format, names);
    printReport(result, faults.explained());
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
  bots: readonly LocalBot[],
  seed: string,
  faults: FirstFaults,
): Promise<TournamentState> {
  const log: PlayedFixture[] = [];
  for (;;) {
    const state = tournamentState(settings, log);
    if (state.isOver) return state;
    let played = 0;
    const fixtures = state.next.map((next) => toLocalFixture(next, bots, seed));
    for await (const match of arena.play(fixtures)) {
      const fixture = at(state.next, played++);
      log.push({ ...fixture, result: resultOf(match) });
      faults.add(match, log.length);
      const round = `round ${fixture.round + 1} of ${state.roundCount}`;
      showStatus(`${progressBar(played, state.next.length)}  ${round}`);
    }
  }
}

function toLocalFixture(fixture: Fixture, bots: readonly LocalBot[], seed: string): LocalFixture {
  const { round, pairing, game, first, second } = fixture;
  const pair = (BigInt(round) << 32n) | (BigInt(pairing) << 16n) | BigInt(Math.floor(game / 2));
  return {
    seed: seedOfPart(seed, pair),
    bots: [at(bots, first), at(bots, second)],
    seats: rotated(2, game),
  };
}
