// One machine can't load both filters, so a few lines of BPF stand in for the kernel here.
import { describe, expect, test } from "vitest";
import { seccompFilter } from "./seccomp";

const VERDICTS = {
  2147418112: "allow",
  2147483648: "kill",
  327680: "pretend",
  327681: "EPERM",
  327718: "ENOSYS",
};

function verdictOf(filter, words) {
  let held = 0;
  for (let at = 0; ; at += 8) {
    const [code, value] = [filter.readUInt16LE(at), filter.readUInt32LE(at + 4)];
    if (code === 0x06) return VERDICTS[value];
    if (code === 0x20) held = words[value / 4] ?? 0;
    else if (code === 0x54) held = (held & value) >>> 0;
    else {
      const holds = code === 0x15 ? held === value : held >= value;
      at += 8 * filter[at + 3 - Number(holds)];
    }
  }
}

describe.for([
  ["x64", 0xc000003e, { read: 0, ptrace: 101, socket: 41, clone: 56, mmap: 9, affinity: 203 }],
  [
    "arm64",
    0xc00000b7,
    { read: 63, ptrace: 117, socket: 198, clone: 220, mmap: 222, affinity: 122 },
  ],
])("on %s", ([architecture, audit, calls]) => {
  test.for([
    ["reading is allowed", calls.read, [], "allow", "allow"],
    ["tracing is not there", calls.ptrace, [], "ENOSYS", "ENOSYS"],
    ["x32 calls are not there", 0x40000001, [], "ENOSYS", "ENOSYS"],
    ["a Unix socket is allowed", calls.socket, [1], "allow", "allow"],
    ["an internet socket is refused", calls.socket, [2], "EPERM", "EPERM"],
    ["a thread is allowed", calls.clone, [0x3d0f00], "allow", "allow"],
    ["only a compiler may fork", calls.clone, [17], "EPERM", "allow"],
    ["a user namespace is refused", calls.clone, [0x10000011], "EPERM", "EPERM"],
    ["private memory is allowed", calls.mmap, [0, 0, 0, 0x22], "allow", "allow"],
    ["only a compiler may share memory", calls.mmap, [0, 0, 0, 0x21], "EPERM", "allow"],
    ["changing core does nothing", calls.affinity, [], "pretend", "pretend"],
  ])("%s", ([_rule, call, args, ...expected]) => {
    const words = [call, audit, 0, 0, ...args.flatMap((argument) => [argument, 0])];
    const verdicts = ["bot", "compiler"].map((role) =>
      verdictOf(seccompFilter(role, architecture), words),
    );
    expect(verdicts).toEqual(expected);
  });

  test("a 32-bit call kills the program", () => {
    expect(verdictOf(seccompFilter("bot", architecture), [calls.read, 0x40000003])).toBe("kill");
  });
});
