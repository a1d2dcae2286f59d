import type { Program } from "@/runner/jobs";
import { languageOf } from "@/runner/languages";
import type { Debugging } from "@/runner/languages/language";

const ANY_LANGUAGE: Debugging = {
  advice: (pid) => `Attach your editor's debugger to process ${pid}.`,
};

export function attachmentFor(program: Program): Debugging {
  if (program.kind === "source") return languageOf(program.language).debugging ?? ANY_LANGUAGE;
  if (program.kind === "executable") return { advice: (pid) => `Attach with: gdb -p ${pid}` };
  return { advice: (pid) => `Attach to process ${pid}, or to the program that it has started.` };
}
