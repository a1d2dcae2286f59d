// The system's limits on a process. We set them all, so that no verdict depends on who started us.
import { readText } from "../clock/proc";

/** For a thread that a bot starts without asking for a size. The first thread's is the memory limit. */
export const THREAD_STACK_MB = 32;

const KB = 1024;
const MB = 2 ** 20;

/** Each with its flag and unit in `ulimit`, and its row in /proc. */
const KINDS = {
  stackMb: { flag: "-s", units: KB, row: "stack size", scale: MB },
  dataMb: { flag: "-d", units: KB, row: "data size", scale: MB },
  addressesMb: { flag: "-v", units: KB, row: "address space", scale: MB },
  fileMb: { flag: "-f", units: 2 * KB, row: "file size", scale: MB },
  cpuSeconds: { flag: "-t", units: 1, row: "cpu time", scale: 1 },
  openFiles: { flag: "-n", units: 1, row: "open files", scale: 1 },
  tasks: { flag: "-u", units: 1, row: "processes", scale: 1 },
};

type Kind = keyof typeof KINDS;
type Limits = Partial<Record<Kind, number>>;

/** Unless a launch says otherwise. */
const LIFTED: Limits = {
  dataMb: Number.POSITIVE_INFINITY,
  addressesMb: Number.POSITIVE_INFINITY,
  fileMb: Number.POSITIVE_INFINITY,
  cpuSeconds: Number.POSITIVE_INFINITY,
};

/** What a bot needs at the usual memory limit. Java reserves addresses by the gigabyte. */
const USUAL_NEEDS: Limits = {
  stackMb: 768,
  dataMb: 4352,
  addressesMb: 65_536,
  fileMb: 256,
  cpuSeconds: 3600,
  openFiles: 1024,
  tasks: 128,
};

const readOwnLimits = (): string => readText("/proc/self/limits") ?? "";

/** No process can raise this, nor can those that it starts. */
function hardLimit(kind: Kind, ownLimits: string): number {
  const { row, scale } = KINDS[kind];
  const hard = new RegExp(`^Max ${row} +\\w+ +(\\d+)`, "m").exec(ownLimits)?.[1];
  return hard ? Number(hard) / scale : Number.POSITIVE_INFINITY;
}

function entriesOf(limits: Limits): [Kind, number][] {
  return Object.entries(limits) as [Kind, number][];
}

function setting([kind, wanted]: [Kind, number], ownLimits: string): string {
  const { flag, units } = KINDS[kind];
  const amount = Math.floor(Math.min(wanted, hardLimit(kind, ownLimits)) * units);
  const value = Number.isFinite(amount) ? amount : "unlimited";
  // The process limit is -u in bash and -p in dash.
  if (kind === "tasks") return `{ ulimit -u ${value} 2>/dev/null || ulimit -p ${value}; }`;
  return `ulimit ${flag} ${value}`;
}

/** Shell commands that set the limits, as far as the hard ones allow. */
export function limitCommands(limits: Limits): string[] {
  const own = readOwnLimits();
  return [
    ...entriesOf({ ...LIFTED, ...limits }).map((limit) => setting(limit, own)),
    "ulimit -c 0",
  ];
}

/** Says so if we were started under a hard limit that could cost a bot a match. */
export function inheritedLimitWarning(): string | undefined {
  const own = readOwnLimits();
  const low = entriesOf(USUAL_NEEDS).filter(([kind, needed]) => hardLimit(kind, own) < needed);
  if (low.length === 0) return undefined;
  const names = low.map(([kind]) => `${KINDS[kind].row} (ulimit -H ${KINDS[kind].flag})`);
  return (
    `botladder was started under a hard limit on ${names.join(" and ")}, which it can't lift. ` +
    "Bots may fail here that play elsewhere. Start it from a shell or service without that limit."
  );
}
