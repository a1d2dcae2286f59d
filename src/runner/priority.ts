// Linux may share the cores out by session first, and a low priority then does nothing, since a worker
// and each of its bots have a session of their own. They must stay level with each other, or a bot's
// threads could outrun its clock. So either all their sessions are lowered, or none.
import fs from "node:fs";
import os from "node:os";

let sessionNiceness = 0;

function setSession(pid: number | "self", niceness: number): void {
  fs.writeFileSync(`/proc/${pid}/autogroup`, String(niceness));
}

/** Gives a worker's session, and from then on those of its programs, the worker's own priority. */
export function lowerSessions(): void {
  const niceness = os.getPriority();
  if (niceness <= 0 || process.getuid?.() !== 0) return;
  try {
    // Only true root may do this over ten times a second. A container's fails before any change.
    for (const step of [0, 0, niceness]) setSession("self", step);
    sessionNiceness = niceness;
  } catch {
    // A worker can do without.
  }
}

/** To be called for each program, before it runs any code of its own. */
export function levelWithWorker(pid: number): void {
  if (sessionNiceness > 0) setSession(pid, sessionNiceness);
}
