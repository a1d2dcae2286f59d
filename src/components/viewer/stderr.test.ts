import { expect, test } from "vitest";
import { range } from "@/engine";
import { StderrLog } from "@/runner/bots/stderr-log";
import { stderrAt } from "./stderr";

test("a turn that was cut from the log is told from one that printed nothing", () => {
  const quietTurns = [2, 199];
  const turns = range(200).map((index) => index + 1);
  const printed = (turn) => (quietTurns.includes(turn) ? "" : String(turn).padEnd(2000));
  const log = new StderrLog();
  for (const turn of turns) {
    log.startTurn(turn);
    if (printed(turn)) log.add(Buffer.from(printed(turn)));
  }
  const entries = log.finish();
  const isCut = (turn) => turn >= 34 && turn <= 166;
  expect(turns.map((turn) => stderrAt(entries, turn))).toEqual(
    turns.map((turn) => (isCut(turn) ? null : printed(turn))),
  );
});
