// A match worker: a child process that runs one job at a time and lives as long as its parent.
import { signal, unconfinedGroups } from "./launch";
import type { FromWorker, ToWorker } from "./messages";
import { lowerSessions } from "./priority";
import { runJob } from "./run-job";
import type { Source } from "./source";

const groups = new Set<number>();
let receiveSource: ((source: Source | undefined) => void) | undefined;

function send(message: FromWorker): void {
  // An error means that the parent has gone, which "disconnect" deals with.
  process.send?.(message, undefined, undefined, () => {});
}

function fetchSource(hash: string): Promise<Source | undefined> {
  return new Promise((resolve) => {
    receiveSource = resolve;
    send({ kind: "need-source", hash });
  });
}

function leave(): void {
  for (const id of groups) signal(-id, "SIGKILL");
  // Our own group holds any sandbox that is only half made.
  signal(-process.pid, "SIGKILL");
  process.exit();
}

// Under root, programs run as nobody and must be able to read their builds.
process.umask(0o022);
lowerSessions();

unconfinedGroups.on("started", (id) => {
  groups.add(id);
  send({ kind: "group", id, isAlive: true });
});
unconfinedGroups.on("ended", (id) => {
  groups.delete(id);
  send({ kind: "group", id, isAlive: false });
});

process.on("message", async (message: ToWorker) => {
  if (message.kind === "source") return receiveSource?.(message.source);
  const result = await runJob(message.job, message.settings, fetchSource);
  send({ kind: "result", json: JSON.stringify(result) });
});
for (const event of ["disconnect", "SIGTERM", "SIGINT", "SIGHUP"]) process.on(event, leave);
if (!process.connected) leave();
