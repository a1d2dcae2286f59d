// Kills any process of a test run that grows too large or too old, and all of them when the run ends.
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describeProcess, processesWith } from "./processes-of-run.mjs";

const { mark, runner, ageSeconds, residentMb } = JSON.parse(process.argv[2]);
const ROUND_MS = 1000;

/** The runner is spared: it closes our pipe while it exits, and its exit status is the result. */
const charges = () => processesWith(mark).filter(({ pid }) => ![process.pid, runner].includes(pid));

function kill(pid) {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}

function breachOf(charge) {
  if (charge.residentMb > residentMb) return `holds over ${residentMb} MB`;
  if (charge.ageSeconds > ageSeconds) return `is over ${ageSeconds} s old`;
  return undefined;
}

function enforceLimits() {
  for (const charge of charges()) {
    const breach = breachOf(charge);
    if (!breach) continue;
    console.error(`Killing ${charge.name} (${charge.pid}), which ${breach}.`);
    kill(charge.pid);
  }
}

/** npm starts a script through a shell, and neither passes SIGKILL on. */
function findNpm() {
  const parent = describeProcess(describeProcess(runner)?.parent);
  const above = [parent, describeProcess(parent?.parent)];
  return above.find((ancestor) => ancestor?.name.startsWith("npm "));
}

/** A process may start another just before it is killed, so one pass is not enough. */
async function endRun() {
  for (let pass = 0; pass < 100 && charges().length > 0; pass++) {
    for (const { pid } of charges()) kill(pid);
    await sleep(50);
  }
  process.exit();
}

const npm = findNpm();
setInterval(() => {
  if (npm && !describeProcess(npm.pid)) kill(runner);
  enforceLimits();
}, ROUND_MS);
// Nobody may be left to read our complaints.
process.stderr.on("error", () => {});
// Only the runner holds the other end, which the kernel closes when it dies.
process.stdin.on("close", endRun).resume();
fs.writeSync(1, "watching\n");
