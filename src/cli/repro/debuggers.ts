import type { Program } from "@/runner/jobs";
import type { LanguageId } from "@/runner/language-ids";

/** How to get a debugger into a bot. */
interface Attachment {
  /** Opens a runtime's own debugging port, on loopback. */
  env?: Record<string, string>;
  advice(pid: number): string;
}

const NODE: Attachment = {
  env: { NODE_OPTIONS: "--inspect-brk=127.0.0.1:9229" },
  advice: () =>
    "It is held at its first line. Attach with chrome://inspect, your editor, or: node inspect 127.0.0.1:9229",
};

const JAVA_AGENT = "transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:5005";

const OPTIMISED: Attachment = {
  advice: (pid) =>
    `Attach with: gdb -p ${pid}\nThis is the ladder's optimised build. To step through lines, build it for debugging and give the executable as the bot.`,
};

const BY_LANGUAGE: Record<LanguageId, Attachment> = {
  c: OPTIMISED,
  cpp: OPTIMISED,
  go: OPTIMISED,
  rust: OPTIMISED,
  javascript: NODE,
  typescript: NODE,
  java: {
    env: { JAVA_TOOL_OPTIONS: `-agentlib:jdwp=${JAVA_AGENT}` },
    advice: () => "Attach with your editor, or: jdb -attach 127.0.0.1:5005",
  },
  csharp: { advice: (pid) => `Attach your editor's debugger to process ${pid}.` },
  python: {
    advice: (pid) =>
      `Attach your editor's debugger to process ${pid}.\n` +
      "It runs a copy of your source. " +
      'For breakpoints in the file itself, give the bot as "cmd:python3 -u FILE".',
  },
};

export function attachmentFor(program: Program): Attachment {
  if (program.kind === "source") return BY_LANGUAGE[program.language];
  if (program.kind === "executable") return { advice: (pid) => `Attach with: gdb -p ${pid}` };
  return { advice: (pid) => `Attach to process ${pid}, or to the program that it has started.` };
}
