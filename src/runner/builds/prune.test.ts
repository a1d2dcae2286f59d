import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folder-with";
import { prune } from "./prune";

const [A, B, C] = ["a", "b", "c"].map((letter) => letter.repeat(32));

test.for([
  ["builds that fit are kept, however old", { [A]: 900, [B]: 800 }, [A, B]],
  ["past the limit, the longest unused build goes", { [A]: 3, [B]: 9, [C]: 2 }, [A, C]],
  [
    "a build used within the hour stays, whatever the size",
    { [A]: 0, [B]: 0, [C]: 0.5 },
    [A, B, C],
  ],
  [
    "an abandoned draft goes, and one in progress stays",
    { "draft-1": 2, "draft-2": 0 },
    ["draft-2"],
  ],
  ["what is not ours is left alone", { notes: 900, [A]: 2, [B]: 2 }, [A, B, "notes"]],
])("%s", ([_rule, hoursUnused, kept]) => {
  const names = Object.keys(hoursUnused);
  const cache = folderWith(
    Object.fromEntries(names.map((name) => [`${name}/bot`, "x".repeat(1e5)])),
  );
  for (const name of names) {
    const usedAt = Date.now() / 1000 - hoursUnused[name] * 3600;
    fs.utimesSync(path.join(cache, name), usedAt, usedAt);
  }
  prune(cache, 2.5e5);
  expect(fs.readdirSync(cache).sort()).toEqual(kept);
});
