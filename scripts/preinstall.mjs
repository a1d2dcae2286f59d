// Stops an install that would fail for want of a compiler, before npm starts on SQLite.
import { downloadPrebuilt, inspectAfresh } from "./sqlite/build.mjs";
import { sqliteFolder } from "./sqlite/inspect.mjs";
import { MAY_BE_PREBUILT, missingTools, requireTools } from "./sqlite/tools.mjs";

function mayDoWithoutTools() {
  try {
    sqliteFolder();
  } catch {
    // In a clone, npm 12 runs this before it has unpacked anything.
    return MAY_BE_PREBUILT;
  }
  return inspectAfresh().available || downloadPrebuilt();
}

if (missingTools().length > 0 && !mayDoWithoutTools()) requireTools();
