import path from "node:path";
import { build } from "esbuild";
import { beforeEach, expect, test } from "vitest";
import { marked, newMark, untilGone, untilRunning } from "../runner/processes";
import { printed, startCommand } from "./botladder-command";
import { isConfined, TEST_LIMITS } from "./confine";
import { folderWith } from "./folder-with";

beforeEach(({ skip }) => skip(process.platform !== "linux", "Only Linux can confine a run."));

/** Every process here ends by itself, but later than the tests' patience does. */
const NAP = "sleep 100";

/** A folder whose `npm start` is a run of its own, which runs a shell script and prints its status. */
async function runnerOf(script, limits = {}) {
  const folder = folderWith({
    "package.json": JSON.stringify({ scripts: { start: "node runner.mjs && true" } }),
    "script.sh": script,
  });
  const contents = `import { spawnSync } from "node:child_process";
    import { confine } from "./confine";
    await confine(${JSON.stringify({ ...TEST_LIMITS, ...limits })});
    const { status, signal } = spawnSync("sh", ["script.sh"], { stdio: "ignore" });
    console.log("ended by", signal ?? status);`;
  await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    define: { "import.meta.url": JSON.stringify(import.meta.url) },
    outfile: path.join(folder, "runner.mjs"),
    bundle: true,
    platform: "node",
    format: "esm",
  });
  return folder;
}

const DIRECTLY = [process.execPath, "runner.mjs"];
const THROUGH_NPM = ["npm", "start", "--no-update-notifier"];

/** It leaves its session, its parent and its environment, and ignores polite signals. */
const daemon = (mark) => `env -i setsid --fork sh -c 'trap "" TERM HUP INT; ${NAP}; : ${mark}'`;

test("this run is confined", () => {
  expect(isConfined()).toBe(true);
});

test.for([
  ["its runner", DIRECTLY],
  ["the npm that started it", THROUGH_NPM],
])("a run's daemon ends when SIGKILL stops %s, and no other does", async ([_who, command]) => {
  const [mark, bystander] = [newMark(), newMark()];
  startCommand([], { command: DIRECTLY, folder: await runnerOf(`${daemon(bystander)}; ${NAP}`) });
  const run = startCommand([], { command, folder: await runnerOf(`${daemon(mark)}; ${NAP}`) });
  await untilRunning(new RegExp(`^sh .*(${mark}|${bystander})`), 2);
  run.child.kill("SIGKILL");
  await untilGone(mark);
  expect(marked(bystander)).not.toEqual([]);
});

test.for([
  ["processor time", { cpuSeconds: 1 }, `python3 -c "sum(range(10 ** 10))"`, "SIGXCPU"],
  [
    "memory",
    { residentMb: 200 },
    `python3 -c "import time; data = b'x' * (250 << 20); time.sleep(100)"`,
    "SIGKILL",
  ],
  ["age", { ageSeconds: 0.5 }, NAP, "SIGKILL"],
])("a process ends at its limit of %s, and the run goes on", async ([_what, limits, line, by]) => {
  const folder = await runnerOf(`exec ${line}`, limits);
  const [, cause] = await printed(
    startCommand([], { command: DIRECTLY, folder }),
    "stdout",
    /by (\w+)/,
  );
  expect(cause).toBe(by);
});
