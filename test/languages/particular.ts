// For the tests of what one language alone does.
import { test } from "vitest";
import { sourceFromPath } from "@/runner/reading";
import { needLanguage, program } from "../runner/harness";
import { folderWith } from "../support/folder-with";

export function testsOf(language) {
  return (rule, run) =>
    test(rule, async (context) => {
      await needLanguage(context, language);
      await run();
    });
}

/** A project as it is read from a player's folder, which decides its language and entry. */
export async function uploaded(files) {
  const reading = await sourceFromPath(folderWith(files));
  if (!reading.ok) throw new Error(reading.message);
  const { language, entry, files: kept } = reading.value;
  const texts = Object.fromEntries(kept.map(({ path, content }) => [path, content]));
  return program(language, { [entry]: texts[entry], ...texts });
}
