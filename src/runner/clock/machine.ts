import { setTimeout as sleep } from "node:timers/promises";
import { readText } from "./proc";

const DISK_LOOKS = { count: 50, everyMs: 20 };

/** This process's processor time. A worker runs one job at a time, on the core of its bots. */
export function ownCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Whether, for most of the next second, something on this machine is waiting for a disk. */
export async function isDiskBusy(): Promise<boolean> {
  let busyLooks = 0;
  for (let look = 0; look < DISK_LOOKS.count; look++) {
    await sleep(DISK_LOOKS.everyMs);
    if (/^procs_blocked [1-9]/m.test(readText("/proc/stat") ?? "")) busyLooks++;
  }
  return busyLooks > DISK_LOOKS.count / 2;
}
