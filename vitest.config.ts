import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { defineConfig } from "vitest/config";

const ROOT = import.meta.dirname;
const MINUTE = 60_000;

/** Calls whose effect would reach the next file, or that need modules which nobody has loaded. */
const ALTERS_ITS_PROCESS = /\bvi\.(mock|doMock|resetModules|stub|useFakeTimers)|\blimitSelf\(/;

function filesOf(mode) {
  const within = (folder) =>
    fs
      .readdirSync(path.join(ROOT, folder), { recursive: true })
      .map((name) => path.join(folder, name));
  return ["src", "test"].flatMap(within).filter((file) => file.endsWith(`.${mode}.ts`));
}

/** Loading the server's modules takes seconds, so files share a process wherever they can. */
function needsOwnProcess(file) {
  const text = fs.readFileSync(path.join(ROOT, file), "utf8");
  return !file.endsWith(".test.ts") || ALTERS_ITS_PROCESS.test(text);
}

// The mode names the files to run: `test`, `verify` or `bench`.
export default defineConfig(({ mode }) => {
  // Brackets, as in the folders of routes, would otherwise be read as a pattern.
  const apart = filesOf(mode)
    .filter(needsOwnProcess)
    .map((file) => file.replace(/[[\]()]/g, "\\$&"));
  const project = (test) => ({
    resolve: { alias: { "@": path.join(ROOT, "src") } },
    // These limits only end a hang. No test judges speed, so a slow machine must fit well inside.
    test: { ...test, testTimeout: (mode === "test" ? 5 : 60) * MINUTE, hookTimeout: 5 * MINUTE },
  });
  const all = [`{src,test}/**/*.${mode}.ts`];
  return {
    test: {
      globalSetup: "test/support/set-up-run.ts",
      // A test may keep two cores busy, and a measurement needs the machine to itself.
      maxWorkers: mode === "test" ? Math.max(1, Math.floor(os.availableParallelism() / 2)) : 1,
      projects: [
        project({ name: "together", include: all, exclude: apart, isolate: false }),
        project({ name: "apart", include: apart }),
      ],
    },
  };
});
