import { withFileNamed } from "@/runner/builds/log";
import type { BuildResult } from "@/runner/jobs";
import { findLanguage } from "@/runner/languages";
import type { Store } from "../context";
import { sourceLanguage } from "./sources";

interface BuildWords {
  buildLog: string | null;
  buildWarnings: string | null;
}

/** For a bot whose source is erased, since all of these tell of it. */
export const NO_BUILD_WORDS = { buildLog: null, buildWarnings: null, fileName: null };

/** What the compiler said, with the player's own name for a lone file. */
export function buildWords(
  store: Store,
  { sourceHash, fileName }: { sourceHash: string; fileName: string | null },
  result: BuildResult,
): BuildWords {
  const named = (log: string | undefined): string | null => {
    const language = log && fileName && findLanguage(sourceLanguage(store, sourceHash));
    return language ? withFileNamed(log, language.defaultFile, fileName) : (log ?? null);
  };
  return {
    buildLog: result.status === "rejected" ? named(result.log) : null,
    buildWarnings: result.status === "built" ? named(result.warnings) : null,
  };
}
