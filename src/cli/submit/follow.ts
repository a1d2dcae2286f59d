import { setTimeout as sleep } from "node:timers/promises";
import type { SubmissionReport } from "@/server/queries/submission-report";
import { CommandError } from "../errors";
import { showStatus } from "../play/status-line";
import type { Connection } from "../remote/connection";
import { anyReport } from "../remote/replies";
import { patiently, request, Unreachable } from "../remote/request";
import { printable } from "../terminal";
import { activityOf, milestonesOf } from "./progress";

const POLL_MS = 1000;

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
  const showActivity = (title: string, detail = ""): void =>
    process.stderr.isTTY ? showStatus(printable(`${title}… ${detail}`)) : sayOnce(`${title}…`);
  const read = (): Promise<SubmissionReport> =>
    request(connection, `submissions/${id}/report`, anyReport, { seconds: 10 });
  for (;;) {
    const report = await patiently(read, { onWait: () => showActivity("Waiting for the server") })
      .catch(explainLoss)
      .finally(() => showStatus(""));
    for (const line of milestonesOf(report)) sayOnce(line);
    if (SETTLED.includes(report.stage) || report.isHeld) return report;
    const { title, detail } = activityOf(report);
    showActivity(title, detail);
    await sleep(POLL_MS);
  }
}

function explainLoss(error: unknown): never {
  if (!(error instanceof Unreachable)) throw error;
  throw new CommandError(`${error.message} It has your bot, which plays on when it is back.`);
}
