import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { build, cacheFolder, converse, program } from "./harness";

const INCLUDE = "#include <bits/stdc++.h>\n";
const printing = (value) =>
  `int main() { std::string s; std::cin >> s; std::cout << ${value} << std::endl; }`;
const IS_CHECKED = 'std::string(typeid(std::vector<int>).name()).find("debug") + 1';

test("builds that come together make the precompiled headers once", async () => {
  const results = await Promise.all(
    [1, 2, 3].map((n) => build(program("cpp", INCLUDE + printing(n)))),
  );
  expect(results.map(({ ok }) => ok)).toEqual([true, true, true]);
  const made = fs.readdirSync(cacheFolder).filter((name) => name.includes("toolchain"));
  expect(made).toHaveLength(1);
  expect(fs.readdirSync(path.join(cacheFolder, made[0], "bits"))).toContain("stdc++.h.gch");
});

test.each([
  ["twice", INCLUDE + INCLUDE + printing(1), "1"],
  ["after a pragma", `#pragma GCC optimize("O3")\n${INCLUDE}${printing(2)}`, "2"],
  ["after another header", `#include <vector>\n${INCLUDE}${printing(3)}`, "3"],
  ["after NDEBUG", `#define NDEBUG\n${INCLUDE}${printing("(assert(false), 4)")}`, "4"],
  [
    "after _GLIBCXX_DEBUG",
    `#define _GLIBCXX_DEBUG\n${INCLUDE}${printing(`(${IS_CHECKED} > 0)`)}`,
    "1",
  ],
  [
    "through a header",
    { "main.cpp": `#include "all.h"\n${INCLUDE}${printing(5)}`, "all.h": INCLUDE },
    "5",
  ],
  [
    "from the bot's own files",
    {
      "main.cpp": INCLUDE + printing("OWN"),
      "bits/stdc++.h": "#include <iostream>\n#define OWN 6",
    },
    "6",
  ],
])("<bits/stdc++.h> means the same when it is included %s", async (_how, code, answer) => {
  expect((await converse(program("cpp", code))).lines).toEqual([answer]);
});

test("an error keeps its line, and names no folder of ours", async () => {
  const { log } = await build(program("cpp", `${INCLUDE}\nint main() { std::sort(1); }`));
  expect(log).toMatch(/\.cpp:3:\d+: error/);
  expect(log).not.toContain("prebuilt");
});
