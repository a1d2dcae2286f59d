import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { confine, isConfined, SOAK_LIMITS, TEST_LIMITS } from "./confine";

/** A version manager's shim takes longer to find Python than a test's match takes to play. */
function skipPythonShim() {
  const folders = process.env.PATH.split(path.delimiter);
  const first = folders.findIndex((folder) => fs.existsSync(path.join(folder, "python3")));
  if (path.basename(folders[first] ?? "") !== "shims") return;
  const call = ["-c", "import sys; print(sys.executable)"];
  const python = execFileSync("python3", call, { encoding: "utf8", cwd: "/", timeout: 60_000 });
  process.env.PATH = folders.toSpliced(first, 0, path.dirname(python)).join(path.delimiter);
}

/** The tests start some thousand processes. The soaks keep the machine's settings as they are. */
function quickenStarts() {
  // With it, Node parses every root certificate as it starts, and no test leaves loopback.
  delete process.env.NODE_EXTRA_CA_CERTS;
  skipPythonShim();
}

/** For what outlasts a test file, such as builds. It is removed when the run ends. */
function makeRunFolder() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "botladder-run-")));
  process.env.TEST_RUN_FOLDER = folder;
  return () => fs.rmSync(folder, { recursive: true, force: true });
}

/** The global set-up of Vitest, which gives its project, and of Playwright, which has no modes. */
export default async function setUpRun({ vite }) {
  const isSoak = ["verify", "bench"].includes(vite?.config.mode);
  if (!isConfined()) await confine(isSoak ? SOAK_LIMITS : TEST_LIMITS);
  if (!isSoak) quickenStarts();
  return makeRunFolder();
}
