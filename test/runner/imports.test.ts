import { describe, expect, test } from "vitest";
import { build, converse, hasSandbox, matchOf, openQueue, program } from "./harness";

const BROKEN = "\n) oops (\n";
const PYTHON_2 = 'print "old"\n';

async function logOf(language, files, { sandbox }) {
  // The extra file keeps one kind of build from finding the other in the cache.
  const bot = program(language, { ...files, "sandbox.txt": String(sandbox) });
  return (await build(bot, { sandbox })).log;
}

describe.for([...new Set([hasSandbox, false])])("with sandbox: %s", (sandbox) => {
  test("a syntax error is found in each Python module that the entry leads to", async () => {
    const broken = [
      "src/plain.py",
      "src/lazy.py",
      "src/main_only.py",
      "src/optional.py",
      "src/named.py",
      "src/pack/inner/__init__.py",
      "src/pack/sibling.py",
      "src/space/member.py",
      "src/extra/appended.py",
    ];
    const files = {
      "src/bot.py": `import sys, importlib, plain, pack.good
from space import member
sys.path.append("src/extra")
import appended
importlib.import_module("named")
def later(): import lazy
if __name__ == "__main__": import main_only
try: import optional
except ImportError: pass`,
      "src/pack/__init__.py": "from . import good",
      "src/pack/good.py": "import pack\nfrom . import sibling\nfrom .inner import *",
      ...Object.fromEntries(broken.map((file) => [file, BROKEN])),
    };
    const log = await logOf("python", files, { sandbox });
    const named = [...log.matchAll(/File "(.+)", line 2/g)].map(([, file]) => file);
    expect(named.toSorted()).toEqual(broken.toSorted());
  });

  test.for([
    ["javascript", "bot.js", `require("./lib");`, "lib/index.js", `require("../my bøt's");`, "js"],
    [
      "javascript",
      "bot.mjs",
      `import "./a.mjs"; await 1;`,
      "a.mjs",
      `import("./my bøt's.js");`,
      "js",
    ],
    ["typescript", "bot.ts", `import "./a";`, "a.ts", `import "./my bøt's";`, "ts"],
  ])("so is one that %s imports from %s", async ([language, entry, first, via, second, end]) => {
    const files = { [entry]: first, [via]: second, [`my bøt's.${end}`]: BROKEN };
    expect(await logOf(language, files, { sandbox })).toContain(`my bøt's.${end}:2`);
  });
});

test("a Python bot may carry broken files that it never imports", async () => {
  const unused = ["old", "sys", "lib/json", "hints", "two", "risky", "fallback", "trial"];
  const bot = program("python", {
    "bot.py": `import sys, json, typing, helper
# import old
if typing.TYPE_CHECKING: import hints
if sys.version_info < (3,): import two
try: import risky
except Exception: pass
try: import math
except ImportError: import fallback
print("import old")`,
    "helper.py": "if __name__ == '__main__': import trial",
    ...Object.fromEntries(unused.map((name) => [`${name}.py`, PYTHON_2])),
  });
  expect(await build(bot)).toMatchObject({ ok: true });
  expect((await converse(bot)).lines).toEqual(["import old"]);
});

test("so may a JavaScript bot, which may also do what a bundler would refuse", async () => {
  const bot = program("javascript", {
    "bot.js": `// require("./old.js");
      const never = () => [require("left-pad"), require("./missing.js")];
      print(require("./helper"));`,
    "helper.js": `const a = 1, never = () => { a = 2; }; with (Math) module.exports = max(a, 010);`,
    "helper.ts": BROKEN,
    "old.js": BROKEN,
  });
  expect(await build(bot)).toMatchObject({ ok: true });
  expect((await converse(bot)).lines).toEqual(["8"]);
});

test("a bot with a broken import still builds for a match, and is still refused as new", async () => {
  const bot = program("python", {
    "bot.py": "def never(): import old\nprint('playing')",
    "old.py": PYTHON_2,
  });
  const queue = openQueue();
  expect(await queue.play(matchOf(bot, bot))).toMatchObject({ status: "played" });
  expect(await queue.build({ kind: "build", program: bot })).toMatchObject({
    status: "rejected",
    log: expect.stringContaining('File "old.py", line 1'),
  });
});
