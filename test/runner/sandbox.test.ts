// Each attempt is also made without the sandbox, where it must succeed. That shows it could fail.
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { compile } from "@/runner/builds/compile";
import { findToolchain } from "@/runner/languages";
import { folderWith } from "../support/folder-with";
import { build, cacheFolder, converse, dataFolder, needSandbox, program, python } from "./harness";
import { marked, newMark, untilGone } from "./processes";

beforeEach(needSandbox);

const SECRET = "the organiser's secret";

/** Python that prints "done" if the statements run through, and "refused" if the system objects. */
function attempt(statements) {
  return `import mmap, os, socket, sys, threading, time
try:
${statements.replace(/^/gm, "    ")}
    print("done")
except (OSError, RuntimeError, AssertionError, MemoryError):
    print("refused")`;
}

async function asBot(code, sandbox) {
  const { lines, fault } = await converse(program("python", code), [{}], { sandbox });
  return lines?.[0] ?? fault.kind;
}

/** Stands for a compiler that a source has taken over: it runs the source, in a build's sandbox. */
async function asCompiler(code, sandbox, settings = { cacheFolder }, mounts = []) {
  const real = await findToolchain("python");
  const toolchain = {
    ...real,
    buildMounts: mounts,
    build({ entry }, places) {
      const { command, env } = real.run(entry, places, 768);
      return { commands: [command, ["false"]], env };
    },
  };
  const files = [{ path: "build.py", content: Buffer.from(code) }];
  const source = { language: "python", entry: "build.py", files };
  const folder = folderWith();
  fs.chmodSync(folder, 0o755);
  return (await compile({ source, toolchain, folder }, { ...settings, sandbox })).log;
}

function plantSecret(folder = dataFolder) {
  const file = path.join(folder, "secret.txt");
  fs.writeFileSync(file, SECRET, { mode: 0o644 });
  return JSON.stringify(file);
}

async function listen(address) {
  const server = net.createServer((socket) => socket.destroy()).listen(address);
  onTestFinished(() => server.close());
  await once(server, "listening");
  return server.address();
}

describe.for([
  ["a bot", asBot],
  ["a compiler", asCompiler],
])("%s", ([_who, run]) => {
  async function expectOnlySandboxRefuses(statements) {
    const code = attempt(statements);
    expect([await run(code, false), await run(code, true)]).toEqual(["done", "refused"]);
  }

  test("can work in its own folder and /tmp", async () => {
    const work = "open(sys.argv[0]).read()\nopen('/tmp/notes', 'w').write('x')\nopen('notes', 'w')";
    expect(await run(attempt(work), true)).toBe("done");
  });

  test("can't read the data folder", async () => {
    await expectOnlySandboxRefuses(`open(${plantSecret()}).read()`);
  });

  test("can't read the data folder through /proc", async () => {
    await expectOnlySandboxRefuses(
      `assert any(os.path.exists(f"/proc/{pid}/root" + ${plantSecret()}) for pid in ("self", 1, os.getppid()))`,
    );
  });

  test("can't see other bots' builds", async () => {
    const other = (await build(python("print('rival')"))).build.folder;
    await expectOnlySandboxRefuses(`os.listdir(${JSON.stringify(other)})`);
  });

  test("can't read our environment through /proc", async () => {
    const [variable] = fs.readFileSync("/proc/self/environ", "utf8").match(/(?<=^|\0)PATH=[^\0]*/);
    await expectOnlySandboxRefuses(`
def environment(pid):
    try: return open(f"/proc/{pid}/environ").read().split("\\0")
    except OSError: return []
assert any(${JSON.stringify(variable)} in environment(pid) for pid in (1, os.getppid(), ${process.pid}))`);
  });

  test("is given none of our environment", async () => {
    vi.stubEnv("PATH", `${process.env.PATH}:/secret`);
    onTestFinished(() => vi.unstubAllEnvs());
    await expectOnlySandboxRefuses(
      `assert any("/secret" in value for value in os.environ.values())`,
    );
  });

  test("can't reach a listener on loopback", async () => {
    const { port } = await listen({ host: "127.0.0.1", port: 0 });
    await expectOnlySandboxRefuses(`socket.create_connection(("127.0.0.1", ${port}))`);
  });

  test("can't reach a listener on an abstract socket", async () => {
    const name = newMark().padEnd(107, "x");
    await listen({ path: `\0${name}` });
    await expectOnlySandboxRefuses(`socket.socket(socket.AF_UNIX).connect("\\0${name}")`);
  });

  test("can't signal the process that runs it", async () => {
    await expectOnlySandboxRefuses(`os.kill(${process.pid}, 0)`);
  });

  test("can't change the build that its files were copied from", async () => {
    await expectOnlySandboxRefuses(`prelude = os.environ["PYTHONPATH"].split(":")[0]
open(prelude + "/../source/planted", "w")`);
  });

  test("can't hide memory in a memory file", async () => {
    await expectOnlySandboxRefuses("os.memfd_create('hidden')");
  });

  test.for(["os.splice(source, pipe, 1)", "os.sendfile(pipe, source, 0, 1)"])(
    "can't keep a pipe locked by %s",
    (call) =>
      expectOnlySandboxRefuses(
        `source, pipe = os.open(sys.argv[0], os.O_RDONLY), os.pipe()[1]\n${call}`,
      ),
  );

  test("can still copy a file", async () => {
    expect(await run(attempt("import shutil\nshutil.copy(sys.argv[0], 'copy')"), true)).toBe(
      "done",
    );
  });

  test("can't start 200 threads", async () => {
    await expectOnlySandboxRefuses(`threading.stack_size(1 << 16)
for _ in range(200): threading.Thread(target=time.sleep, args=[30], daemon=True).start()`);
  });

  test("can't reserve 4 GB", async () => {
    await expectOnlySandboxRefuses(
      "pieces = [mmap.mmap(-1, 1 << 28, mmap.MAP_PRIVATE) for _ in range(16)]",
    );
  });

  test("can't fill 280 MB of disk", async () => {
    await expectOnlySandboxRefuses(`import tempfile
files = [tempfile.TemporaryFile(buffering=0) for _ in range(70)]
for file in files: os.posix_fallocate(file.fileno(), 0, 4 << 20)`);
  });

  test("has no privileges", async () => {
    const check = `assert os.getuid() != 0 and os.getgid() != 0
status = open("/proc/self/status").read()
for line in ("CapPrm:\\t" + "0" * 16, "NoNewPrivs:\\t1", "Seccomp:\\t2"): assert line in status`;
    expect([await run(attempt(check), false), await run(attempt(check), true)]).toEqual([
      "refused",
      "done",
    ]);
  });
});

test.for([
  ["start a process", "if os.fork() == 0: os._exit(0)"],
  ["have its input wake it from a pause", "import fcntl\nfcntl.fcntl(0, fcntl.F_SETSIG, 18)"],
  ["map shared memory, which we could not weigh", "mmap.mmap(-1, 4096, mmap.MAP_SHARED)"],
  [
    "change how it is scheduled",
    "os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))\nassert os.sched_getscheduler(0) == os.SCHED_BATCH",
  ],
])("a bot can't %s", async ([_what, statements]) => {
  const code = attempt(statements);
  expect([await asBot(code, false), await asBot(code, true)]).toEqual(["done", "refused"]);
});

test("a compiler can't start 200 processes", async () => {
  const code = attempt(`for _ in range(200): os.posix_spawn("/bin/sleep", ["sleep", "30"], {})`);
  expect([await asCompiler(code, false), await asCompiler(code, true)]).toEqual([
    "done",
    "refused",
  ]);
});

test("a compiler's children end with the build, even those in a session of their own", async () => {
  const mark = newMark();
  const code = `import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(20)", "${mark}"], start_new_session=True)
print("started" if child.poll() is None else "ended")`;
  expect(await asCompiler(code, true)).toBe("started");
  await expect.poll(() => marked(mark), { timeout: 10_000 }).toEqual([]);

  expect(await asCompiler(code, false)).toBe("started");
  const survivors = marked(mark);
  for (const { pid } of survivors) process.kill(pid);
  expect(survivors).toHaveLength(1);
  await untilGone(mark);
});

test("the real compiler can't include a file of the data folder", async () => {
  const bot = program("c", `#include ${plantSecret()}`);
  expect((await build(bot, { sandbox: false })).log).toContain("organiser");
  expect((await build(bot, { sandbox: true })).log).toContain("No such file");
});

test("a data folder inside a toolchain's folder stays hidden", async () => {
  const tools = folderWith({ "data/builds/other": "" });
  fs.chmodSync(tools, 0o755);
  const code = attempt(`open(${plantSecret(path.join(tools, "data"))}).read()`);
  const readWith = (cacheFolder) => asCompiler(code, true, { cacheFolder }, [{ show: tools }]);
  expect(await readWith(cacheFolder)).toBe("done");
  expect(await readWith(path.join(tools, "data/builds"))).toBe("refused");
});

test("empty files count as memory", async () => {
  const bot = python(
    `for n in range(40_000): open(f"/tmp/{n}", "w").close()\nprint("made")\ninput(); input()`,
  );
  expect((await converse(bot, [{}], { memoryMb: 128 })).lines).toEqual(["made"]);
  expect((await converse(bot, [{}], { memoryMb: 32 })).fault.kind).toBe("memory");
});
