import { at } from "@/engine";
import { checkCsvFile, writeCsv } from "../lab/csv";
import { describeWinRate } from "../lab/inquiry";
import type { MatchLog } from "../lab/log";
import { keepOutOfBots } from "../lab/outputs";
import { resumeOrStart, runKey } from "../lab/resume";
import { Series } from "../lab/series";
import { playToVerdict, seatsToPlay, type Trial } from "../lab/trials";
import { resolveBots } from "../local/bots";
import { inArena } from "../local/in-arena";
import { resolveSetup } from "../local/setup";
import { describeSetup } from "../play/describe";
import { ReplayFiles } from "../play/replay-files";
import { progressBar, showStatus } from "../play/status-line";
import { printable, printReport } from "../terminal";
import { Findings } from "./findings";
import type { CompareFlags } from "./flags";
import { type Call, comparisonJson, describeComparison } from "./report";

/** `typed` holds the new version, the old one, and then the field. */
export async function compare(gameId: string, typed: string[], flags: CompareFlags): Promise<void> {
  const setup = await resolveSetup(gameId, flags);
  const seats = seatsToPlay(setup.game, flags);
  const bots = await resolveBots(setup.game, typed, setup.league);
  const findings = new Findings({ seats, field: bots.slice(2) }, flags);
  const call = { setup, flags, typed, bots };
  checkCsvFile(flags);
  if (flags.file === undefined) return playAndReport(call, findings);

  keepOutOfBots(typed, [flags.file, flags.csv, flags.replay]);
  // With no file, a comparison needs no SQLite.
  (await import("../sqlite")).requireSqlite();
  const { withLeagueFile } = await import("../lab/file");
  await withLeagueFile(flags.file, setup.game.id, (db) => {
    const run = resumeOrStart(db, runKey(setup, bots, flags, { seats }), { setup, bots, flags });
    return playAndReport({ ...call, setup: run.setup }, findings, run.log);
  });
}

async function playAndReport(call: Call, findings: Findings, log?: MatchLog): Promise<void> {
  const { setup, flags, bots } = call;
  const { judge, format, mostMatches } = findings;
  const replays =
    flags.replay === undefined ? null : new ReplayFiles(flags.replay, mostMatches, setup.named);

  await inArena({ setup, bots, flags, mostMatches }, async (arena) => {
    if (!flags.json) console.log(describeSetup(setup));
    const series = new Series(arena, log);
    const versions = [at(bots, 0), at(bots, 1)] as const;
    try {
      showStatus(progressBar(0, mostMatches));
      for await (const pair of playToVerdict(series, judge, versions, format, setup.seed)) {
        findings.add(pair);
        if (replays) saveReplays(replays, pair);
        showStatus(
          `${progressBar(findings.matches, mostMatches)}  ${describeWinRate(judge.comparison())}`,
        );
      }
    } finally {
      // A comparison that is cut short has still told something.
      showStatus("");
      if (findings.matches > 0) await report(call, findings, series.remarks());
    }
    if (replays) console.error(printable(replays.describe()));
  });
}

function saveReplays(replays: ReplayFiles, trials: readonly Trial[]): void {
  for (const { match, number } of trials.flatMap(({ matches }) => matches)) {
    if (match) replays.save(match, number);
  }
}

async function report(call: Call, findings: Findings, faults: string[]): Promise<void> {
  const { json, csv } = call.flags;
  const main = json ? comparisonJson(call, findings) : describeComparison(call, findings);
  printReport(main, [...faults, ...findings.inquiry.complaints()]);
  if (csv) await writeCsv(csv, () => findings.exported);
}
