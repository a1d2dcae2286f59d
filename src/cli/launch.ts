#!/usr/bin/env node
import "../../scripts/require-node.mjs";

/** What Node does about a top-level `await` that never ends, lest the command seem to succeed. */
function failAsUnfinished(): void {
  process.exitCode = 13;
}

// A static import would be read before the check above has run, and old Nodes can't parse `await`.
process.once("beforeExit", failAsUnfinished);
void import("./main").then(() => process.off("beforeExit", failAsUnfinished));
