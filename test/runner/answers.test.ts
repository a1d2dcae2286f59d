import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { range } from "@/engine";
import { folderWith } from "../support/folder-with";
import { build, command, converse, program, python, sit } from "./harness";

const linesOf = ({ replies }) => replies.map(({ lines, fault }) => lines ?? fault.kind);
const THEN_WAIT = "\nsys.stdin.read()";

test.for([
  ["an answer may end with \\r\\n", String.raw`os.write(1, b"a\r\nb\r\n")`, [["a", "b"]]],
  ["a lone \\r ends no line", String.raw`os.write(1, b"a\rb\n\n")`, [["a\rb", ""]]],
  [
    "an answer may come in pieces that split a letter",
    String.raw`for byte in "é\r\nb\n".encode(): os.write(1, bytes([byte])); time.sleep(0.005)`,
    [["é", "b"]],
  ],
  [
    "spare lines are kept for the next turn",
    String.raw`os.write(1, b"a\nb\nc\n"); input(); input(); print("d")`,
    [
      ["a", "b"],
      ["c", "d"],
    ],
  ],
  [
    "an answer counts though the bot then exits",
    `print("a\\nb"); os._exit(3)`,
    [["a", "b"], "crash"],
  ],
  [
    "a last line with no newline is no answer",
    String.raw`os.write(1, b"a\nb"); os._exit(0)`,
    ["crash"],
  ],
  [
    "a bot that closes its input still answers",
    `os.close(0); print("a\\nb\\nc\\nd"); time.sleep(60)`,
    [
      ["a", "b"],
      ["c", "d"],
    ],
  ],
])("%s", async ([_rule, code, expected]) => {
  const questions = expected.map(() => ({ answerLines: 2 }));
  expect(linesOf(await converse(python(code + THEN_WAIT), questions))).toEqual(expected);
});

test.for([
  [
    "python",
    `import sys\nwhile input():\n  for n in range(20_000): print("x" * 99, n, file=sys.stderr)\n  print("ok")`,
  ],
  [
    "javascript",
    `while (readline()) { for (let n = 0; n < 20000; n++) console.error("x".repeat(99), n); print("ok"); }`,
  ],
])(
  "a %s bot that floods stderr still answers, and the end of each turn's is kept",
  async ([language, code]) => {
    const talk = await converse(program(language, code), [{}, {}]);
    expect(linesOf(talk)).toEqual([["ok"], ["ok"]]);
    expect(talk.stderr.map(({ turn }) => turn)).toEqual([1, 2]);
    for (const { text } of talk.stderr) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(2048);
    expect(talk.stderr[1].text).toMatch(/ 19999\n$/);
  },
);

test.for([1, 2])("stderr stays with its turn, however quickly %i bots answer", async (seats) => {
  const bot = python(
    String.raw`while turn := os.read(0, 9): os.write(2, turn); os.write(1, b"ok\n")`,
  );
  const turns = range(300).map((index) => ({ turn: index + 1, text: `${index + 1}\n` }));
  const { stderr } = await sit(Array(seats).fill(bot), async (...askers) => {
    for (const { text } of turns) for (const ask of askers) await ask({ input: text });
  });
  expect(stderr).toEqual(Array(seats).fill(turns));
});

test("a flood behind what may be a last answer is a fault only when the bot is asked again", async () => {
  const bot = python(`input(); os.write(1, b"last\\n" + b"x\\n" * 100_000)${THEN_WAIT}`);
  const questions = Array(3).fill({ mayBeLast: true });
  const replies = linesOf(await converse(bot, questions));
  expect([replies[0], replies.at(-1)]).toEqual([["last"], "output"]);
});

test("long answers are allowed until a match's come to 256 KB more than 512 bytes a line", async () => {
  const talk = await converse(python(`while input(): print("x" * 60_000)`), Array(9).fill({}));
  expect(talk.replies).toHaveLength(5);
  expect(talk.fault).toMatchObject({
    kind: "output",
    detail: expect.stringContaining("512 bytes a line"),
  });
});

test("a build that is partly gone from the cache is made again", async () => {
  const bot = python(`input(); print("whole")${THEN_WAIT}`);
  fs.rmSync(path.join((await build(bot)).build.folder, "entry.txt"));
  expect((await converse(bot)).lines).toEqual(["whole"]);
});

test("a bot is sent its last line, and gets to read it", async () => {
  const bot = python(`input(); print("ok"); print("heard", input(), file=sys.stderr)${THEN_WAIT}`);
  const { stderr } = await sit([bot], async (ask) => {
    await ask();
    await ask.dismiss("bye\n");
  });
  expect(stderr[0]).toEqual([{ turn: 1, text: "heard bye\n" }]);
});

test("a bot can't hold up the match after its last line", async () => {
  const { result } = await sit([python(`print("ok")\nwhile True: pass`)], async (ask) => {
    const { lines } = await ask();
    await ask.dismiss("bye\n");
    return lines;
  });
  expect(result).toEqual(["ok"]);
});

describe("a fault says what was expected, what came and the likely fix", () => {
  const short = { answerLines: 2, limitMs: 300 };

  test.for([
    [
      "too few lines",
      python(`print("a")${THEN_WAIT}`),
      short,
      "timeout",
      /Expected 2 lines, but got 1 line\..*too few lines/,
    ],
    [
      "no newline",
      python(`print("a\\nb", end="")${THEN_WAIT}`),
      short,
      "timeout",
      /1 line and "b" with no newline/,
    ],
    [
      "input that was never due",
      python("input(); input()"),
      short,
      "timeout",
      /got nothing.*waiting for input.*reads no more than/,
    ],
    [
      "output never flushed",
      program(
        "cpp",
        `#include <iostream>
        int main() {
          std::ios::sync_with_stdio(false);
          std::cin.tie(nullptr);
          std::cout << "a\\nb\\n";
          while (std::cin.get() > 0);
        }`,
      ),
      short,
      "timeout",
      /Flush stdout after each answer \(std::cout << std::endl\)/,
    ],
    [
      "a sleep",
      python("time.sleep(60)"),
      short,
      "timeout",
      /used \d+ ms of its 300 ms\. It was mostly asleep/,
    ],
    ["a closed stdout", python("os.close(1); time.sleep(60)"), short, "timeout", /got nothing/],
    [
      "an endless loop",
      python("while True: pass"),
      short,
      "timeout",
      /used \d+ ms of its 300 ms.*endless loop/,
    ],
    [
      "a spent budget",
      python("while True: pass"),
      { limitMs: 100, budget: { totalMs: 5000, usedMs: 4900 } },
      "timeout",
      /used 5\d{3} ms of its 5000 ms for the whole match/,
    ],
    ["an early exit", python("pass"), {}, "crash", /exited with code 0.*must loop/],
    ["a crash", python("sys.exit(7)"), {}, "crash", /exit code 7\. The end of its stderr/],
    ["an exit code that shells use", python("sys.exit(127)"), {}, "crash", /exit code 127/],
    [
      "a signal",
      program("c", "int main() { return *(volatile int*)0; }"),
      {},
      "crash",
      /SIGSEGV.*null pointer/,
    ],
    // One line that is read before the next is written is a fair answer, so these come in pairs.
    [
      "endless lines",
      python(`while True: os.write(1, b"WAIT\\nWAIT\\n")`),
      {},
      "output",
      /over 64 KB/,
    ],
    ["an endless line", python(`while True: print("WAIT", end="")`), {}, "output", /over 64 KB/],
  ])("%s", async ([_name, bot, question, kind, detail]) => {
    const { fault } = await converse(bot, [question]);
    expect(fault).toMatchObject({ kind, detail: expect.stringMatching(detail) });
    expect(fault.partial.length).toBeLessThanOrEqual(500);
  });

  test("but never quotes stderr, which is private", async () => {
    const { fault, stderr } = await converse(python(`raise Exception("my strategy")`));
    expect(JSON.stringify(fault)).not.toContain("strategy");
    expect(stderr[0].text).toContain("my strategy");
  });
});

describe("memory", () => {
  const FILLS_100_MB = {
    python: `kept = b"x" * (100 << 20)\nprint("ok")\ninput(); input()`,
    javascript: `const kept = Array.from({ length: 100 }, () => new Array(1 << 17).fill(0.5)); print("ok"); readline(); readline(); print(kept.length);`,
  };

  test.for(Object.entries(FILLS_100_MB))(
    "a %s bot is held to its game's limit",
    async ([language, code]) => {
      const bot = program(language, code);
      expect((await converse(bot, [{}], { memoryMb: 256 })).lines).toEqual(["ok"]);
      const { fault } = await converse(bot, [{}], { memoryMb: 32 });
      expect(fault).toMatchObject({ kind: "memory", detail: expect.stringMatching(/\d+ MB/) });
    },
  );

  test("an array that is never touched costs nothing", async () => {
    const bot = program(
      "c",
      `#include <stdio.h>\nvolatile char pool[1 << 30];\nint main() { pool[9] = 1; puts("ok"); while (getchar() > 0); }`,
    );
    expect((await converse(bot, [{}], { memoryMb: 64 })).lines).toEqual(["ok"]);
  });

  test("a bot whose first thread has ended is still weighed", async () => {
    const bot = program(
      "c",
      `#include <pthread.h>\n#include <string.h>\n#include <unistd.h>
      char pool[100 << 20];
      void* fill(void* unused) { usleep(50000); memset(pool, 1, sizeof pool); write(1, pool, 1); sleep(60); }
      int main() { pthread_t thread; pthread_create(&thread, 0, fill, 0); pthread_exit(0); }`,
    );
    expect((await converse(bot, [{}], { memoryMb: 32 })).fault.kind).toBe("memory");
  });
});

describe("a program of the user's own", () => {
  function executable(text) {
    const name = `a "bøt's" folder/my bot`;
    const file = path.join(folderWith({ [name]: text }), name);
    fs.chmodSync(file, 0o700);
    return { kind: "executable", path: file };
  }

  test("runs from a private path with spaces, quotes and accents", async () => {
    const { lines } = await converse(executable(`#!/bin/sh\nread word\necho "$word on"`));
    expect(lines).toEqual(["go on"]);
  });

  test.for([
    [
      "a missing file",
      () => ({ kind: "executable", path: "/no/such/bot" }),
      /not an executable file/,
    ],
    [
      "a missing interpreter",
      () => executable("#!/no/such/shell\n"),
      /my bot could not be started/,
    ],
    ["an unknown command", () => command("no-such-bot"), /could not be started.*not found/],
  ])("gives an error and no result for %s", async ([_name, makeBot, message]) => {
    await expect(converse(makeBot())).rejects.toThrow(message);
  });
});
