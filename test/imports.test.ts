import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "./support/folder-with";

const SCRIPT = path.resolve("scripts/check-imports.mjs");
const GATE = "server/queries/visibility";

/** Checks a small project, with a file in each of our folders, and with these imports of types. */
function check(imports) {
  const names = [
    ...fs.readdirSync("src").map((folder) => `${folder}/index`),
    ...imports.flat(),
  ].filter((name) => name !== "server/index");
  const files = [GATE, ...names].map((name) => {
    const wanted = imports.filter(([from]) => from === name);
    const lines = wanted.map(([, to], index) => `import type { T as T${index} } from "@/${to}";\n`);
    return [`src/${name}.ts`, `${lines.join("")}export type T = 1;\n`];
  });
  const tsconfig = JSON.stringify({ compilerOptions: { paths: { "@/*": ["./src/*"] } } });
  const cwd = folderWith({ ...Object.fromEntries(files), "tsconfig.json": tsconfig });
  const { status, stdout, stderr } = spawnSync(process.execPath, [SCRIPT], {
    cwd,
    timeout: 240_000,
  });
  return { status, output: `${stdout}${stderr}` };
}

test("imports down the server's floors pass", () => {
  const down = [
    ["server/queries/page", GATE],
    [GATE, "server/games/ladders"],
    ["server/contests/final", "server/series/series"],
  ];
  expect(check(down)).toEqual({
    status: 0,
    output: expect.stringContaining("no dependency violations"),
  });
});

test("imports up a floor, to a neighbour, in a cycle or past the gate fail, though only of types", () => {
  const { status, output } = check([
    ["server/accounts/a", "server/ladder/b"],
    ["server/ladder/a", "server/series/b"],
    ["cli/a", "cli/b"],
    ["cli/b", "cli/a"],
    ["server/queries/page", "server/ladder/b"],
  ]);
  expect(status).toBe(1);
  expect(output).toMatch(/server-floors.*accounts\/a/);
  expect(output).toMatch(/server-floors.*ladder\/a/);
  expect(output).toMatch(/cycle.*cli\/a/);
  expect(output).toContain("queries/page.ts reads without asking");
});
