import { BUILT_IN_GAMES } from "@/catalogue/built-in";
import { type CheckResult, checkData } from "@/server/operating/check";
import { printable } from "../terminal";
import type { CheckOptions } from "./flags";
import { withExistingStore } from "./folder";

export function runCheck(options: CheckOptions): void {
  const result = withExistingStore(options, (store) =>
    checkData(store, BUILT_IN_GAMES, options.all ?? false),
  );
  console.log(options.json ? JSON.stringify(result) : describe(result));
  if (!result.ok) process.exitCode = 1;
}

function describe(result: CheckResult): string {
  const { ok, ratedMatches, replays, sources, differences, differenceCount } = result;
  const unlisted = differenceCount - differences.length;
  return [
    `Checked the database, and read: rated matches ${ratedMatches}, replays ${replays}, sources ${sources}.`,
    ok ? "No differences." : "Differences:",
    ...differences.map((difference) => `  ${printable(difference)}`),
    ...(unlisted > 0 ? [`  …and ${unlisted} more.`] : []),
  ].join("\n");
}
