// Makes SQLite work on the Node.js that runs this. It ends every install, and is the cure that the
// command names when an install skipped it, or Node has changed since.
import { buildSqliteIfBroken } from "./sqlite/build.mjs";

buildSqliteIfBroken();
console.error(`SQLite works on Node.js ${process.versions.node}.`);
