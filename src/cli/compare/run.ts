import { at } from "@/engine";
import { type GameResult, judgeComparison } from "@/ranking";
import { resolveBots } from "../local/bots";
import { inArena } from "../local/in-arena";
import type { LocalMatch } from "../local/match";
import { resolveSetup } from "../local/setup";
import { describeSetup } from "../play/describe";
import { FirstFaults } from "../play/first-faults";
import { ReplayFiles } from "../play/replay-files";
import { progressBar, showStatus } from "../play/status-line";
import { printable } from "../terminal";
import type { CompareFlags } from "./flags";
import { comparisonJson, describeComparison, describeWinRate, type Findings } from "./report";
import { judgeTrial, planTrials, seatsToCompare } from "./trials";

/** `typed` holds the new version, the old one, and then the field. */
export async function compare(gameId: string, typed: string[], flags: CompareFlags): Promise<void> {
  const setup = await resolveSetup(gameId, flags);
  const seats = seatsToCompare(setup.game, flags);
  const trials = planTrials(setup.seed, seats, flags);
  const fixtures = trials.flat();
  const matchesPerTrial = fixtures.length / trials.length;
  const bots = await resolveBots(setup.game, typed, setup.league);
  const mostMatches = fixtures.length;
  const replays =
    flags.replay === undefined ? null : new ReplayFiles(flags.replay, mostMatches, setup.named);

  await inArena({ setup, bots, flags, mostMatches }, async (arena) => {
    if (!flags.json) console.log(describeSetup(setup));
    const faults = new FirstFaults();
    const results: GameResult[] = [];
    const unjudged: LocalMatch[] = [];
    let comparison = judgeComparison(results, trials.length);
    let played = 0;
    try {
      showStatus(progressBar(played, mostMatches));
      for await (const match of arena.play(fixtures)) {
        played += 1;
        faults.add(match, played);
        replays?.save(match, played);
        unjudged.push(match);

        if (unjudged.length < matchesPerTrial) continue;
        results.push(judgeTrial(at(trials, results.length), unjudged.splice(0)));
        comparison = judgeComparison(results, trials.length);
        if (comparison.verdict !== "open") break;
        showStatus(`${progressBar(played, mostMatches)}  ${describeWinRate(comparison)}`);
      }
    } finally {
      // A comparison that is cut short has still told something.
      showStatus("");
      const lost = trials
        .slice(0, comparison.matches)
        .flatMap((trial, index) => (results[index] === "loss" ? at(trial, 0) : []));
      if (comparison.matches > 0) {
        report(
          { setup, flags, typed, bots, comparison, lost, matchesPerTrial },
          faults.explained(),
        );
      }
    }
    if (replays) console.error(printable(replays.describe(played)));
  });
}

function report(findings: Findings, faults: readonly string[]): void {
  if (findings.flags.json) {
    console.log(comparisonJson(findings));
    for (const fault of faults) console.error(fault);
  } else {
    console.log([describeComparison(findings), ...faults].join("\n\n"));
  }
}
