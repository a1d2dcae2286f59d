import { beforeEach, expect, test } from "vitest";
import { sourceOfFiles } from "@/runner/reading/assemble";
import { build, converse, needLanguage, program } from "../runner/harness";

/**
 * What Ruby, PHP and Lua must do beyond the suite.
 *   project    prints "found". Its first file is the entry, and its last is loaded by another.
 *   draft      names a file that nothing loads.
 *   greedy     asks for more memory at once than it could ever have.
 */
export function testScripts(language, { project, draft, greedy }) {
  const paths = Object.keys(project);
  const mistake = "<?php ) oops (";

  beforeEach((context) => needLanguage(context, language));

  test("the entry is told from the files that it loads", () => {
    const files = paths.map((path) => ({ path, content: Buffer.from(project[path]) }));
    expect(sourceOfFiles(files.toReversed(), {})).toMatchObject({ language, entry: paths[0] });
  });

  test("files find each other from an entry in a subfolder, beside a broken draft", async () => {
    const { lines, stderr } = await converse(program(language, { ...project, [draft]: mistake }));
    expect({ lines, stderr }).toEqual({ lines: ["found"], stderr: [] });
  });

  test("a mistake in a file that is loaded stops the build", async () => {
    const { ok, log } = await build(program(language, { ...project, [paths.at(-1)]: mistake }));
    expect(ok).toBe(false);
    expect(log).toContain(paths.at(-1));
  });

  test("memory that the runtime is refused is a memory fault", async () => {
    const { fault } = await converse(program(language, greedy), [{}], { memoryMb: 64 });
    expect(fault).toMatchObject({ kind: "memory", detail: expect.stringContaining("ran out") });
  });
}
