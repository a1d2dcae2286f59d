// A test run marks its processes with a random number in their limit on file locks, which Linux does
// not enforce. Unlike a group, a parent or a variable, it is kept by daemons and inside sandboxes.
import fs from "node:fs";

const TICKS_A_SECOND = 100;

/** A process may end at any moment, and its files go with it. */
function read(pid, name) {
  try {
    return fs.readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch {
    return "";
  }
}

export function markOf(pid) {
  const digits = /^Max file locks +(\d{13,15}) /m.exec(read(pid, "limits"))?.[1];
  return digits && Number(digits);
}

/** Undefined for a process that has ended, even if nobody has collected it yet. */
export function describeProcess(pid) {
  const [, name, rest] = /\((.*)\) (.*)/s.exec(read(pid, "stat")) ?? [];
  const fields = rest?.split(" ");
  if (!fields || fields[0] === "Z") return undefined;
  const uptime = Number.parseFloat(fs.readFileSync("/proc/uptime", "latin1"));
  return {
    pid,
    name,
    parent: Number(fields[1]),
    ageSeconds: uptime - fields[19] / TICKS_A_SECOND,
    residentMb: (/^VmRSS:\s+(\d+)/m.exec(read(pid, "status"))?.[1] ?? 0) / 1024,
  };
}

export function processesWith(mark) {
  const pids = fs.readdirSync("/proc").map(Number).filter(Number.isInteger);
  return pids.filter((pid) => markOf(pid) === mark).flatMap((pid) => describeProcess(pid) ?? []);
}
