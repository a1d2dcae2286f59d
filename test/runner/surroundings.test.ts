// What a bot finds around it: its stack, its files and its streams.
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { BUILT_COMMAND, jsonLines, play, run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { build, converse, needLanguage, needSandbox, program, python } from "./harness";

const DIVE = `#include <stdio.h>
  __attribute__((noinline)) int dive(int n) { volatile char pad[100]; pad[0] = 0; return n ? dive(n - 1) + pad[0] : 0; }`;

describe.for([true, false])("with the sandbox: %s", (sandbox) => {
  const ask = (bot, context, options) => {
    if (sandbox) needSandbox(context);
    return converse(bot, [{}], { sandbox, ...options });
  };

  test("the stack is as large as the memory limit", async (context) => {
    const bot = python(
      "import resource\nprint(resource.getrlimit(resource.RLIMIT_STACK)[0] >> 20)",
    );
    expect((await ask(bot, context, { memoryMb: 100 })).lines).toEqual(["100"]);
  });

  test("the streams can be opened by name", async (context) => {
    const bot = python(`word = open("/dev/fd/0").readline()
print("aside", file=open("/dev/stderr", "w"), flush=True)
print(word, end="", file=open("/dev/stdout", "w"), flush=True)`);
    expect(await ask(bot, context)).toMatchObject({ lines: ["go"], stderr: [{ text: "aside\n" }] });
  });

  test("a bot may change and delete its files, and the next match has them back", async (context) => {
    const bot = program("python", {
      "bot.py": `import os
seen = open("data/count").read() + str(sorted(os.listdir("data")))
open("data/count", "a").write("1"); os.remove("data/once"); os.mkdir("data/logs")
print(seen, flush=True); input(); input()`,
      "data/count": "0",
      "data/once": "",
    });
    for (const _match of [1, 2]) {
      expect((await ask(bot, context)).lines).toEqual(["0['count', 'once']"]);
    }
    const { folder } = (await build(bot, { sandbox })).build;
    expect(fs.readdirSync(folder).sort()).toEqual(["entry.txt", "prelude", "source"]);
  });
});

test("a bot's folder and /tmp share 8 MB, whatever the size of its own files", async (context) => {
  needSandbox(context);
  const bot = program("python", {
    "bot.py": `import os
print(os.listdir("/tmp"), open("log", "wb", 0).write(bytes(5 << 20)) + open("/tmp/log", "wb", 0).write(bytes(5 << 20)))
input(); input()
open("more", "wb", 0).write(b"x")`,
    book: "x".repeat(10 << 20),
  });
  const { replies, fault } = await converse(bot, [{}, {}]);
  expect(replies[0].lines).toEqual([`[] ${8 << 20}`]);
  expect(fault.detail).toContain("more than the 8 MB");
});

test.for([
  [
    "c",
    `#include <pthread.h>
    #include <stdio.h>
    #include <unistd.h>
    void *work(void *none) { pause(); return none; }
    int main() { pthread_t thread; int made = 0; while (made < 40 && !pthread_create(&thread, 0, work, 0)) made++; printf("%d\\n", made); pthread_exit(0); }`,
  ],
  [
    "python",
    `import threading, time
print(len([threading.Thread(target=time.sleep, args=[30], daemon=True).start() for _ in range(40)]))`,
  ],
  [
    "java",
    `class Player { public static void main(String[] a) {
      for (int i = 0; i < 40; i++) new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }).start();
      System.out.println(40); } }`,
  ],
  [
    "csharp",
    `using System.Threading; class Player { static void Main() {
      for (int i = 0; i < 40; i++) new Thread(() => Thread.Sleep(-1)).Start();
      System.Console.WriteLine(40); } }`,
  ],
])("the large stack leaves a %s bot room for 40 threads", async ([language, code], context) => {
  await needLanguage(context, language);
  expect(await converse(program(language, code))).toMatchObject({ lines: ["40"] });
});

test("a data file that a bot maps does not count as its memory", async () => {
  const bot = program("python", {
    "bot.py": `import mmap, zlib
book = open("book", "rb")
mapped = mmap.mmap(book.fileno(), 0, prot=mmap.PROT_READ)
print(sum(zlib.crc32(mapped) for _ in range(9)) > 0); input(); input()`,
    book: "x".repeat(19 << 20),
  });
  expect((await converse(bot, [{}], { memoryMb: 16 })).lines).toEqual(["True"]);
});

test("an input larger than a pipe arrives whole", async () => {
  const input = `${"x".repeat(1e6)}\n`;
  expect((await converse(python("print(len(input()))"), [{ input }])).lines).toEqual(["1000000"]);
});

test("endless recursion is named, though it ends in no overflow", async () => {
  const bot = program(
    "c",
    `int main() { volatile char deep[20 << 20]; for (int i = 0; i < sizeof deep; i += 4096) deep[i] = 1; for (;;); }`,
  );
  const { fault } = await converse(bot, [{ limitMs: 1000 }]);
  expect(fault.detail).toMatch(/stack had grown to 2\d MB, so look for endless recursion/);
});

describe("a shell's limits", () => {
  const BOT = `${DIVE}
    int main() { char line[99]; dive(100000); while (fgets(line, 99, stdin) && *line != '0') puts(""); }`;
  const under = (limits) => ({
    folder: folderWith({ "bot.c": BOT }),
    command: ["bash", "-c", `${limits}; exec "$@"`, "bash", ...BUILT_COMMAND],
  });

  test.for([[[]], [["--no-sandbox"]]])("are not inherited: %j", async ([flags]) => {
    const limits = "ulimit -S -s 2048 -t 600 -f 100000";
    const result = await play(["tetris", "bot.c", "--json", ...flags], under(limits));
    expect(jsonLines(result)[0].faults).toEqual([null]);
  });

  test("are named where they can't be lifted", async () => {
    const { stdout } = await run(["doctor"], under("ulimit -s 8192"));
    expect(stdout).toContain("hard limit on stack size");
    const { stderr, status } = await play(["tetris", "bot.c"], under("ulimit -s 8192"));
    expect([status, stderr]).toEqual([0, expect.stringContaining("hard limit on stack size")]);
  });
});

test.for([
  [
    "a pool of processes",
    python("import multiprocessing\nmultiprocessing.Pool(2)"),
    /tried to start a process.*without multiprocessing/,
  ],
  ["a file outside its folder", python("open('/log', 'w')"), /own folder and in \/tmp/],
  ["Python's recursion limit", python("def f(): f()\nf()"), /sys\.setrecursionlimit/],
  [
    "Node's readline module called as CodinGame's function",
    program("javascript", `const readline = require("readline");\nreadline();`),
    /readline\(\) is a global/,
  ],
])("a crash on %s names its cure", async ([_what, bot, cure], context) => {
  needSandbox(context);
  expect((await converse(bot)).fault).toMatchObject({
    kind: "crash",
    detail: expect.stringMatching(cure),
  });
});

test("slow imports are told from a slow search", async () => {
  const detailOf = async (files) =>
    (await converse(program("python", files), [{ limitMs: 1000 }])).fault.detail;
  const slow = { "slow.py": "while True: pass" };
  const importing = await detailOf({ "bot.py": "import slow\ninput()", ...slow });
  expect(importing).toMatch(/had not read any input.*importtime/);
  expect(importing).not.toContain("searching");
  expect(await detailOf({ "bot.py": "input()\nwhile True: pass" })).toContain("Stop searching");
});

test("a fault repeats nothing of stderr but a library's plain name", async () => {
  const bot = program("javascript", `require("my secret plan");`);
  expect((await converse(bot)).fault.detail).not.toContain("secret");
});
