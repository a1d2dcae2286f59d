import { quotaMegabytes, storeQuota } from "@/server/settings";
import type { QuotaOptions } from "./flags";
import { withExistingStore } from "./folder";

export function runQuota(options: QuotaOptions): void {
  const megabytes = withExistingStore(options, (store) => {
    if (options.megabytes) storeQuota(store, options.megabytes);
    return quotaMegabytes(store);
  });
  const text = `Each player may keep ${megabytes.toLocaleString("en")} MB of sources.`;
  console.log(options.json ? JSON.stringify({ megabytes }) : text);
}
