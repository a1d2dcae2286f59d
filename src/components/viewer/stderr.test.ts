import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { range } from "@/engine";
import { StderrLog } from "@/runner/bots/stderr-log";
import { stderrAt } from "./stderr";
import { StderrBlock } from "./stderr-block";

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

test.each([
  ["a recent match's empty log is a silent bot", [], true, "nothing"],
  ["an old match's may have been deleted", [], false, "No longer kept"],
  ["a log that outlasts its time is shown", [{ turn: 1, text: "hello" }], false, "hello"],
])("%s", (_rule, stderr, isStderrKept, shown) => {
  const match = { names: ["ada"], replay: { players: [{ stderr }] }, isStderrKept };
  expect(renderToStaticMarkup(StderrBlock({ match, turn: 1, seat: 0 }))).toContain(shown);
});
