import { type Playback, resultUnitOf } from "@/engine";
import type { LocalMatch } from "../local/match";
import type { Setup } from "../local/setup";
import { describeMatch, describeSetup, headline, matchJson } from "./describe";
import type { PlayFlags } from "./flags";
import { LostData } from "./lost-data";
import type { Statistics } from "./statistics";
import { progressBar, showStatus } from "./status-line";
import { watchMatch } from "./watch";

/** What is shown of the matches. The statistics hold a match by the time it is shown. */
interface Report {
  show(match: LocalMatch): void | Promise<void>;
  finish(): void;
}

interface Series {
  setup: Setup;
  flags: PlayFlags;
  statistics: Statistics;
  signal: AbortSignal;
}

export function startReport(series: Series): Report {
  const report = reportFor(series);
  const lostData = new LostData();
  return {
    async show(match) {
      await report.show(match);
      for (const warning of lostData.add(match)) {
        showStatus("");
        console.error(warning);
      }
    },
    finish: report.finish,
  };
}

function reportFor(series: Series): Report {
  const { setup, flags } = series;
  if (flags.json) return jsonReport(series);
  console.log(describeSetup(setup));
  const { playback } = setup.game;
  const isDrawn = playback?.view.drawText && process.stdout.isTTY && !flags.batch;
  if (isDrawn) return drawnReport(series, playback);
  return flags.matches === 1 && !flags.batch ? singleReport(series) : batchReport(series);
}

function jsonReport(series: Series): Report {
  showProgress(series);
  return {
    show(match) {
      showStatus("");
      console.log(matchJson(match));
      showProgress(series);
    },
    finish() {
      for (const fault of series.statistics.faults()) console.error(fault);
    },
  };
}

function singleReport({ setup }: Series): Report {
  return { show: (match) => console.log(describeMatch(setup.game, match)), finish() {} };
}

function batchReport(series: Series): Report {
  showProgress(series);
  return { show: () => showProgress(series), finish: () => printStatistics(series) };
}

function drawnReport(series: Series, playback: Playback): Report {
  const { setup, flags, signal } = series;
  const isSingle = flags.matches === 1;
  return {
    async show(match) {
      await watchMatch(playback, match, flags.delay, signal);
      console.log(isSingle ? describeMatch(setup.game, match) : `${headline(setup.game, match)}\n`);
    },
    finish() {
      if (!isSingle) printStatistics(series);
    },
  };
}

function showProgress({ flags, statistics }: Series): void {
  if (flags.matches === 1) return;
  showStatus(`${progressBar(statistics.matches, flags.matches)}  ${statistics.standing()}`);
}

function printStatistics({ setup, statistics }: Series): void {
  console.log(statistics.describe(resultUnitOf(setup.game.scoreWords)));
}
