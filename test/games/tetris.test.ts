import { expect, test } from "vitest";
import { playJson } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";

/** Plays one game of Wood 2 through the command, between sources given by file name. */
async function judge(sources) {
  const call = ["tetris", ...Object.keys(sources), "--league", "wood-2", "--seed", 1];
  const [result] = await playJson(call, { folder: folderWith(sources) });
  return result;
}

/** Python that answers so many squares, by default perfectly, and then runs `ending`. */
function python(squares, ending, column = "1 + 2 * (square % 5)") {
  return `import os, sys
for square in range(${squares}):
    distance = ${column} - int(input())
    print("shift_right " * distance + "shift_left " * -distance, flush=True)
${ending}
`;
}

const JAVASCRIPT = `
for (let square = 0; ; square++) {
  const distance = 1 + 2 * (square % 5) - Number(readline());
  console.log((distance < 0 ? "shift_left " : "shift_right ").repeat(Math.abs(distance)));
}`;

const NAP_50_MS = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50)";

test.each([
  ["JavaScript that answers the 0", { "bot.js": JAVASCRIPT }],
  ["Python that answers the 0", { "bot.py": python(1000, "") }],
  ["Python that exits with an error on the 0", { "bot.py": python(250, "1 / int(input())") }],
  [
    "Python that floods stdout after its last answer",
    { "bot.py": python(250, 'while True: print("x" * 999)') },
  ],
  ["Python that crashes right after its last answer", { "bot.py": python(250, "os.abort()") }],
])("%s reaches the target within the budget, without a fault", async (_solution, sources) => {
  expect(await judge(sources)).toMatchObject({ scores: [100], faults: [null], verdicts: ["OK"] });
});

test("a crash right after the answer that tops out is WA, and the other bot plays on", async () => {
  const result = await judge({ "tower.py": python(11, "os.abort()", "1"), "bot.js": JAVASCRIPT });
  expect(result).toMatchObject({ scores: [0, 100], faults: [null, null], verdicts: ["WA", "OK"] });
});

test.each([
  ["an unknown command", "PE", "invalid", 'print("drop"); input()'],
  ["too much output", "PE", "output", 'print("shift_left " * 100_000); input()'],
  ["an endless loop", "TL", "timeout", "while True: pass"],
  ["100 MB of data", "ML", "memory", 'data = b"x" * (100 << 20); print(); input()'],
  ["an exit with an answer owed", "RE", "crash", "sys.exit(0)"],
])("%s is %s, and the rows so far are kept", async (_mistake, verdict, fault, code) => {
  const result = await judge({ "bot.py": python(5, `input()\n${code}`) });
  expect(result).toMatchObject({ scores: [2], faults: [fault], verdicts: [verdict] });
});

test("answers that are each quick are TL once together they pass the budget", async () => {
  const napping = JAVASCRIPT.replace("console.log", `${NAP_50_MS}; console.log`);
  expect(await judge({ "bot.js": napping })).toMatchObject({ verdicts: ["TL"] });
});
