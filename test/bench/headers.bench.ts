import fs from "node:fs";
import { expect, test } from "vitest";
import { build, program } from "../runner/harness";
import { GAME, interleaved, report } from "./figures";

const STARTER = fs.readFileSync(`src/games/${GAME}/starters/starter.cpp`, "utf8");

test("a C++ build with precompiled headers, against one without", async () => {
  let builds = 0;
  const timeWith = (include) => async () => {
    const startedAt = performance.now();
    const { ok } = await build(program("cpp", `${include}\n${STARTER}// ${builds++}`));
    expect(ok).toBe(true);
    return performance.now() - startedAt;
  };
  // A line that is continued hides the header's name from botladder, but not from the compiler.
  const ways = ["#include <bits/stdc++.h>", "#include <bits/\\\nstdc++.h>"].map(timeWith);
  const [figure, baseline] = await interleaved(5, ways);
  report("A build with <bits/stdc++.h>, against a full one", {
    figure,
    baseline,
    unit: "ms",
    atMost: 0.5,
  });
});
