import { retention, storeRetention } from "@/server/settings";
import type { RetentionOptions } from "./flags";
import { withExistingStore } from "./folder";

export function runRetention(options: RetentionOptions): void {
  const kept = withExistingStore(options, (store) => {
    if (options.stderr) storeRetention(store, "stderr-days", options.stderr);
    if (options.tests) storeRetention(store, "test-days", options.tests);
    return retention(store);
  });
  const text = `Stderr is kept ${period(kept.stderrDays)}, and test matches ${period(kept.testDays)}.`;
  console.log(options.json ? JSON.stringify(kept) : text);
}

function period(days: number | null): string {
  if (days === null) return "for ever";
  return days === 1 ? "for a day" : `for ${days} days`;
}
