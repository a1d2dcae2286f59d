/** A compiler may start processes. A bot is one process, so that one pid is all there is to time. */
export type Role = "compiler" | "bot";

type Architecture = "x64" | "arm64";
type Numbers = { x64: number; arm64?: number };

const AUDIT_ARCH = { x64: 0xc000003e, arm64: 0xc00000b7 };

/** Ways into other processes, into rarely used parts of the kernel, and to memory we can't weigh. */
const NEVER = {
  ptrace: { x64: 101, arm64: 117 },
  processVmReadv: { x64: 310, arm64: 270 },
  processVmWritev: { x64: 311, arm64: 271 },
  pidfdGetfd: { x64: 438, arm64: 438 },
  addKey: { x64: 248, arm64: 217 },
  requestKey: { x64: 249, arm64: 218 },
  keyctl: { x64: 250, arm64: 219 },
  syslog: { x64: 103, arm64: 116 },
  bpf: { x64: 321, arm64: 280 },
  perfEventOpen: { x64: 298, arm64: 241 },
  userfaultfd: { x64: 323, arm64: 282 },
  ioUringSetup: { x64: 425, arm64: 425 },
  unshare: { x64: 272, arm64: 97 },
  setns: { x64: 308, arm64: 268 },
  mount: { x64: 165, arm64: 40 },
  openTree: { x64: 428, arm64: 428 },
  fsopen: { x64: 430, arm64: 430 },
  memfdCreate: { x64: 319, arm64: 279 },
  memfdSecret: { x64: 447, arm64: 447 },
  shmget: { x64: 29, arm64: 194 },
  semget: { x64: 64, arm64: 190 },
  msgget: { x64: 68, arm64: 186 },
  mqOpen: { x64: 240, arm64: 180 },
  // A filter can't read its flags. The C library falls back on clone.
  clone3: { x64: 435, arm64: 435 },
};

/**
 * These keep a pipe locked while they wait, and the worker would hang at its other end. Told that a
 * file does not support them, libraries read and write in their place.
 */
const SPLICING = {
  sendfile: { x64: 40, arm64: 71 },
  splice: { x64: 275, arm64: 76 },
  tee: { x64: 276, arm64: 77 },
  vmsplice: { x64: 278, arm64: 75 },
};

const NOT_FOR_BOTS = {
  fork: { x64: 57 },
  vfork: { x64: 58 },
  // Such a timer can send SIGCONT, and so end a pause.
  timerCreate: { x64: 222, arm64: 107 },
};

/** These would take a program off its core. They pretend to work, as runtimes warn on an error. */
const IGNORED = {
  schedSetaffinity: { x64: 203, arm64: 122 },
  schedSetscheduler: { x64: 144, arm64: 119 },
  schedSetparam: { x64: 142, arm64: 118 },
  schedSetattr: { x64: 314, arm64: 274 },
  setpriority: { x64: 141, arm64: 140 },
  // A new session would start at full priority.
  setsid: { x64: 112, arm64: 157 },
};

const SOCKET = { x64: 41, arm64: 198 };
const SOCKETPAIR = { x64: 53, arm64: 199 };
const CLONE = { x64: 56, arm64: 220 };
const FCNTL = { x64: 72, arm64: 25 };
const MMAP = { x64: 9, arm64: 222 };

const AF_UNIX = 1;
const F_SETSIG = 10;
const F_SETLEASE = 1024;
const CLONE_VFORK = 0x4000;
const CLONE_THREAD = 0x10000;
const CLONE_NEWUSER = 0x10000000;
const MAP_SHARED_ANONYMOUS = 0x21;
const MAP_GROWSDOWN = 0x100;
const FIRST_X32_CALL = 0x40000000;

const ALLOW = 0x7fff0000;
const KILL = 0x80000000;
const PRETEND = 0x50000;
const EPERM = PRETEND + 1;
const EINVAL = PRETEND + 22;
const ENOSYS = PRETEND + 38;

/** Classic BPF. A jump skips `ifTrue` or `ifFalse` instructions. */
interface Instruction {
  code: number;
  value: number;
  ifTrue?: number;
  ifFalse?: number;
}

const LOAD = 0x20;
const AND = 0x54;
const JUMP_IF_EQUAL = 0x15;
const JUMP_IF_AT_LEAST = 0x35;
const RETURN = 0x06;

const LOAD_CALL = { code: LOAD, value: 0 };
const LOAD_ARCHITECTURE = { code: LOAD, value: 4 };

function verdict(value: number): Instruction {
  return { code: RETURN, value };
}

function ifEqual(value: number, then: Instruction[]): Instruction[] {
  return [{ code: JUMP_IF_EQUAL, value, ifFalse: then.length }, ...then];
}

function unlessEqual(value: number, then: Instruction[]): Instruction[] {
  return [{ code: JUMP_IF_EQUAL, value, ifTrue: then.length }, ...then];
}

function loadArgument(index: number, mask = 0xffffffff): Instruction[] {
  return [
    { code: LOAD, value: 16 + 8 * index },
    { code: AND, value: mask },
  ];
}

function refuseFlags(index: number, flags: number): Instruction[] {
  return [...loadArgument(index, flags), ...ifEqual(flags, [verdict(EPERM)])];
}

function instructions(role: Role, architecture: Architecture): Instruction[] {
  const onCalls = (calls: Numbers[], then: Instruction[]): Instruction[] =>
    calls.flatMap((call) => {
      const number = call[architecture];
      return number === undefined ? [] : ifEqual(number, then);
    });
  const refuse = [verdict(EPERM)];
  const allow = verdict(ALLOW);
  const onlyUnix = [...loadArgument(0), ...unlessEqual(AF_UNIX, refuse), allow];
  const onlyThreads = [...loadArgument(0, CLONE_THREAD), ...unlessEqual(CLONE_THREAD, refuse)];
  const onlyWeighable = [...refuseFlags(3, MAP_SHARED_ANONYMOUS), ...refuseFlags(3, MAP_GROWSDOWN)];
  // One makes a file send SIGCONT. The other holds up whoever opens a file, even outside the sandbox.
  const noFileTricks = [...ifEqual(F_SETSIG, refuse), ...ifEqual(F_SETLEASE, refuse)];
  const botRules = [
    ...onCalls(Object.values(NOT_FOR_BOTS), refuse),
    // A thread that waits as vfork does can't be paused, and seems to be waiting for the disk.
    ...onCalls([CLONE], [...onlyThreads, ...refuseFlags(0, CLONE_VFORK), allow]),
    ...onCalls([FCNTL], [...loadArgument(1), ...noFileTricks, allow]),
    ...onCalls([MMAP], [...onlyWeighable, allow]),
  ];
  return [
    LOAD_ARCHITECTURE,
    ...unlessEqual(AUDIT_ARCH[architecture], [verdict(KILL)]),
    LOAD_CALL,
    { code: JUMP_IF_AT_LEAST, value: FIRST_X32_CALL, ifFalse: 1 },
    verdict(ENOSYS),
    ...onCalls(Object.values(NEVER), [verdict(ENOSYS)]),
    ...onCalls(Object.values(SPLICING), [verdict(EINVAL)]),
    ...onCalls(Object.values(IGNORED), [verdict(PRETEND)]),
    ...onCalls([SOCKET, SOCKETPAIR], onlyUnix),
    ...(role === "bot" ? botRules : onCalls([CLONE], [...refuseFlags(0, CLONE_NEWUSER), allow])),
    allow,
  ];
}

export function hasFilterFor(architecture: string): architecture is Architecture {
  return architecture in AUDIT_ARCH;
}

/** The system-call filter, in the form that bubblewrap's `--seccomp` reads. */
export function seccompFilter(role: Role, architecture: string): Buffer {
  if (!hasFilterFor(architecture)) throw new Error(`There is no sandbox for ${architecture}.`);
  return Buffer.concat(
    instructions(role, architecture).map(({ code, value, ifTrue = 0, ifFalse = 0 }) => {
      const bytes = Buffer.alloc(8);
      bytes.writeUInt16LE(code, 0);
      bytes.writeUInt8(ifTrue, 2);
      bytes.writeUInt8(ifFalse, 3);
      bytes.writeUInt32LE(value, 4);
      return bytes;
    }),
  );
}
