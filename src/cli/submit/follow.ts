import { setTimeout as sleep } from "node:timers/promises";
import { submissionReport } from "@/api/outputs/submissions";
import type { SubmissionReport } from "@/server/queries/submission-report";
import { showStatus } from "../play/status-line";
import type { Connection } from "../remote/connection";
import { request, Unreachable } from "../remote/request";
import { printable } from "../terminal";
import { activityOf, milestonesOf } from "./progress";

const POLL_MS = 1000;
/** Enough to outlast a restart of the server, which loses no submission. */
const MOST_MISSES = 30;

const SETTLED: SubmissionReport["stage"][] = ["ranked", "resting", "rejected", "replaced"];

/** Tells of a submission's progress until it needs no more matches, and gives its last report. */
export async function follow(
  connection: Connection,
  id: number,
  say: (line: string) => void,
): Promise<SubmissionReport> {
  const said = new Set<string>();
  const sayOnce = (line: string): void => {
    if (!said.has(line)) say(line);
    said.add(line);
  };
  for (;;) {
    const report = await readReport(connection, id).finally(() => showStatus(""));
    for (const line of milestonesOf(report)) sayOnce(line);
    if (SETTLED.includes(report.stage) || report.isHeld) return report;
    const { title, detail = "" } = activityOf(report);
    if (process.stderr.isTTY) showStatus(printable(`${title}… ${detail}`));
    else sayOnce(`${title}…`);
    await sleep(POLL_MS);
  }
}

async function readReport(connection: Connection, id: number): Promise<SubmissionReport> {
  for (let misses = 1; ; misses++) {
    try {
      return await request(connection, `submissions/${id}/report`, submissionReport, {
        seconds: 10,
      });
    } catch (error) {
      if (!(error instanceof Unreachable) || misses === MOST_MISSES) throw error;
      showStatus("Waiting for the server…");
      await sleep(POLL_MS);
    }
  }
}
