import os from "node:os";

/** Only Linux keeps a priority for each thread: elsewhere the site's would fall too. */
export function letPagesGoFirst(): void {
  if (process.platform !== "linux") return;
  os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
}
