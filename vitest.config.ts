import path from "node:path";
import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

// The mode names the files to run: `test`, `verify` or `bench`.
export default defineConfig(({ mode }) => ({
  resolve: { alias: { "@": path.join(import.meta.dirname, "src") } },
  test: {
    include: [`{src,test}/**/*.${mode}.ts`],
    globalSetup: "test/support/set-up-run.ts",
    // A measurement needs the machine to itself.
    fileParallelism: mode === "test",
    // These limits only end a hang. No test judges speed, so a slow machine must fit well inside.
    testTimeout: (mode === "test" ? 5 : 60) * MINUTE,
    hookTimeout: 5 * MINUTE,
  },
}));
