import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { limitSelf } from "../support/confine";
import { folderWith } from "../support/folder-with";
import {
  build,
  command,
  hasSandbox,
  matchOf,
  needSandbox,
  openQueue,
  program,
  sit,
} from "./harness";
import { marked, newMark, untilGone, untilRunning, workerPids } from "./processes";

// These tests start compilers that never finish. The limit outlasts the tests' patience, so that
// it can't pass for the runner's own work.
limitSelf("--cpu=90");

/** Ignores the end of its input and polite signals, and outlasts the tests' patience. */
const STUBBORN = `import signal, time
for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP): signal.signal(number, signal.SIG_IGN)
print("WAIT")
time.sleep(120)`;

const stubborn = (mark) => program("python", { [`${mark}.py`]: STUBBORN });
const isPlaying = (mark) => new RegExp(`^\\S*python\\S* .*-u ${mark}`, "i");

/** Each level includes the next twice, which would take years. */
const endlessBuild = (mark) =>
  program("c", {
    [`${mark}.c`]: "#if __INCLUDE_LEVEL__ < 60\n#include __FILE__\n#include __FILE__\n#endif",
  });

describe.for([
  ["in the sandbox", true],
  ["without a sandbox", false],
])("%s", ([_where, sandbox]) => {
  const given = (rule, body) =>
    test(rule, (context) => {
      if (sandbox) needSandbox(context);
      return body(newMark());
    });

  given("a bot ends with its match", async (mark) => {
    const play = async (ask) => {
      await ask();
      expect(marked(mark)).not.toEqual([]);
    };
    await sit([stubborn(mark)], play, { sandbox });
    expect(marked(mark)).toEqual([]);
  });

  given(
    "bots end with a killed worker, whose match fails and whose place is filled",
    async (mark) => {
      const queue = openQueue({ sandbox });
      const result = queue.play({ ...matchOf(stubborn(mark), stubborn(mark)), noTimeout: true });
      await untilRunning(isPlaying(mark));
      process.kill(workerPids()[0], "SIGKILL");
      expect(await result).toEqual({ status: "failed", message: "The worker was lost (SIGKILL)." });
      await untilGone(mark);
      expect((await queue.play(matchOf(command("true"), command("true")))).status).toBe("played");
    },
  );

  given("a compiler ends with a killed worker", async (mark) => {
    const result = openQueue({ sandbox }).build({ kind: "build", program: endlessBuild(mark) });
    await untilRunning(new RegExp(`(cc1|clang) .*${mark}`));
    process.kill(workerPids()[0], "SIGKILL");
    expect((await result).status).toBe("failed");
    await untilGone(mark);
  });

  given("a build that never finishes is stopped at the limit that its log states", async (mark) => {
    const { log } = await build(endlessBuild(mark), { sandbox, buildSeconds: 2 });
    expect(log).toBe("The build was stopped at its limit of 2 seconds.");
    await untilGone(mark);
  });

  given("closing the queue ends its bots and fails its unfinished jobs", async (mark) => {
    const queue = openQueue({ sandbox });
    const job = { ...matchOf(stubborn(mark), stubborn(mark)), noTimeout: true };
    const results = [queue.play(job), queue.play(job)];
    await untilRunning(isPlaying(mark));
    await queue.close();
    for (const { status } of await Promise.all([...results, queue.play(job)]))
      expect(status).toBe("failed");
    expect(workerPids()).toEqual([]);
    await untilGone(mark);
  });
});

test("the children that a command leaves end with the match", async () => {
  const mark = newMark();
  const play = async (ask) => {
    await ask();
    await untilRunning(new RegExp(`^sh -c sleep 120; : ${mark}`));
  };
  await sit([command(`sh -c 'sleep 120; : ${mark}' & echo started; wait`)], play, {
    noTimeout: true,
  });
  await untilGone(mark);
});

test.for(["SIGINT", "SIGKILL"])("no bot is left when %s stops the command", async (signal) => {
  const mark = newMark();
  const folder = folderWith({ [`${mark}.py`]: STUBBORN, "data.txt": "" });
  const bots = [folder, `cmd:sleep 120; : ${mark}`];
  const flags = ["--no-timeout", ...(hasSandbox ? [] : ["--no-sandbox"])];
  const cli = spawn(
    process.execPath,
    [path.join(PACKAGE_ROOT, "dist/cli.js"), "play", "crystal-rush", ...bots, ...flags],
    { env: { ...process.env, XDG_CACHE_HOME: folderWith() }, stdio: "ignore" },
  );
  onTestFinished(() => cli.kill("SIGKILL"));
  await untilRunning(isPlaying(mark));
  cli.kill(signal);
  await once(cli, "exit");
  await untilGone(mark);
});
