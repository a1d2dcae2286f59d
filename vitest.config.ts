import path from "node:path";
import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

export default defineConfig(({ mode }) => ({
  resolve: { alias: { "@": path.join(import.meta.dirname, "src") } },
  test: {
    include: [`{src,test}/**/*.${mode === "verify" ? "verify" : "test"}.ts`],
    // These limits only end a hang. No test judges speed, so a slow machine must fit well inside.
    testTimeout: (mode === "verify" ? 60 : 5) * MINUTE,
    hookTimeout: 5 * MINUTE,
  },
}));
