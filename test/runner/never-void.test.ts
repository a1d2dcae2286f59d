// A void match is played again and then holds up its contest, so no bot may be able to cause one.
import { beforeEach, expect, test } from "vitest";
import { evasiveBot, faultOf, shareOneCore, WITH_SPLICE } from "./evasive-bot";
import { converse, needSandbox, python, sit } from "./harness";
import { obedientBot, order } from "./timed-bots";

beforeEach(needSandbox);

// The ways that take until overtime has run its course are tried under verify.
test.for([
  ["parks itself behind a thread, as vfork does", "park", 50, 0, "crash"],

  ["gives its core away to another program", "yield", 50, 1, "timeout"],

  ["ends its first thread, and naps on another", "orphan", 50, 0, "timeout"],

  ["stops itself and its process group", "stop", 50, 0, "timeout"],
  ["closes all its pipes", "close", 50, 0, "timeout"],
  ["takes a name that reads like a state", "rename", 50, 0, "timeout"],
])("a bot that %s loses", async ([_what, text, limitMs, busyLoops, kind]) => {
  shareOneCore(busyLoops);
  expect((await faultOf(text, limitMs))?.kind).toBe(kind);
});

test("a bot can't hide its memory behind a name that reads like a figure", async () => {
  const { fault } = await converse(evasiveBot, [{ input: "disguise\n" }], { memoryMb: 32 });
  expect(fault?.kind).toBe("memory");
});

test("a bot that dodges its pause is ended, and can't starve its rival", async () => {
  shareOneCore(0);
  await sit(
    [evasiveBot, obedientBot],
    async (waker, rival) => {
      await rival(order("burn 0", 20_000));
      await waker({ input: "crowd\n" });
      expect((await rival(order("burn 1500", 5000))).fault).toBeUndefined();
      expect((await waker()).fault?.detail).toMatch(/while it was paused/);
    },
    WITH_SPLICE,
  );
});

test("a bot can't lease a file, which would hold up whoever opens it", async () => {
  const bot = python(`import fcntl, tempfile
file = tempfile.TemporaryFile()
try: fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_WRLCK); print("done")
except PermissionError: print("refused")`);
  expect((await converse(bot, [{}], { sandbox: false })).lines).toEqual(["done"]);
  expect((await converse(bot)).lines).toEqual(["refused"]);
});

test("a bot that speaks like a sandbox that won't start has crashed", async () => {
  const bot = python(
    `print("bwrap: execvp: No such file or directory", file=sys.stderr); sys.exit(126)`,
  );
  expect((await converse(bot)).fault.kind).toBe("crash");
});
