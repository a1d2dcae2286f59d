import { isJarName } from "@/catalogue/packs/reading";
import { at, listedLeagues, lowestLeague } from "@/engine";
import { probeSandbox } from "@/runner/host";
import { UsageError } from "../../errors";
import { packAt } from "../../local/games";
import { untilInterrupted } from "../../local/interruption";
import { showStatus } from "../../play/status-line";
import type { GameCheckFlags } from "../flags";
import { Bench, Breakdown } from "./bench";
import { checkGates, checkStatement } from "./extras";
import { Findings } from "./findings";
import { checkHouseBots } from "./house-bots";
import { checkSeedRepeats } from "./repeats";
import { reportAsJson, reportAsText } from "./report";
import { measureSeatBias } from "./seat-bias";
import { checkStarters } from "./starters";
import { STAND_IN } from "./test-bots";
import { checkUnrulyBots } from "./unruly";

export function checkGame(place: string, { json }: GameCheckFlags): Promise<void> {
  return untilInterrupted(async (signal) => {
    const findings = new Findings();
    try {
      await examine(place, findings, signal);
    } catch (error) {
      if (!endsCheck(error)) throw error;
      findings.add("problem", error.message);
    } finally {
      showStatus("");
    }
    console.log(json ? reportAsJson(findings) : reportAsText(findings));
    if (findings.problems.length > 0) process.exitCode = 1;
  });
}

/** A pack that can't be read, or a referee that fails in ordinary play, leaves nothing to try. */
function endsCheck(error: unknown): error is Error {
  const isFromSystem = error instanceof Error && "syscall" in error;
  return isFromSystem || error instanceof UsageError || error instanceof Breakdown;
}

async function examine(place: string, findings: Findings, signal: AbortSignal): Promise<void> {
  const game = await packAt(place);
  const sandbox = await probeSandbox();
  if (!sandbox.available) {
    console.error(`The pack runs with no sandbox here. ${sandbox.reason} See: botladder doctor`);
  }
  const bench = new Bench(game, findings, sandbox.available, signal);
  checkStatement(game, findings);
  checkGates(game, findings);

  showStatus("Playing the pack's bots…");
  if (isJarName(place)) bench.seats = await seatsThatWork(bench);
  await checkHouseBots(bench);
  showStatus("Building and playing the starters…");
  await checkStarters(bench);

  // The highest league has the most rules, but a match is short unless a bot can play them.
  const leagues = listedLeagues(game).toReversed();
  const league = leagues.find((each) => bench.regulars.has(each)) ?? at(leagues, 0);
  const trial = bench.trial(bench.usualSeats, () => bench.regularOf(league));
  const sample = at(await bench.playAll(league, [trial]), 0).replay;
  if (!sample.result.faults.some(Boolean)) bench.regulars.set(league, bench.regularOf(league));
  showStatus("Playing a seed again…");
  await checkSeedRepeats(bench, sample);
  showStatus("Playing bots that misbehave…");
  await checkUnrulyBots(bench, sample);
  if (findings.problems.length > 0) return;
  showStatus("Measuring seat bias…");
  await measureSeatBias(bench, league);
}

/** A bare jar does not say how many seats it takes, so a count that fails is no fault of its. */
async function seatsThatWork(bench: Bench): Promise<number[]> {
  const breakdowns = new Map<number, Breakdown>();
  for (const seats of bench.seats) {
    try {
      await bench.playAll(lowestLeague(bench.game), [bench.trial(seats, () => STAND_IN)]);
    } catch (error) {
      if (!(error instanceof Breakdown)) throw error;
      breakdowns.set(seats, error);
    }
  }
  const working = bench.seats.filter((seats) => !breakdowns.has(seats));
  if (working.length === 0) throw breakdowns.get(bench.usualSeats);
  return working;
}
