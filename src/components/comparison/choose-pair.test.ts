import { expect, test } from "vitest";
import { choosePair } from "./choose-pair";

test.each([
  ["the two newest are the pair", "replaced replaced ranked", {}, [2, 3]],
  ["a rejected newest is passed over", "replaced ranked rejected", {}, [1, 2]],
  ["so is one in between", "replaced rejected ranked", {}, [1, 3]],
  ["a lone working version meets the newest other", "ranked rejected rejected", {}, [1, 3]],
  ["which may be older", "rejected rejected ranked", {}, [2, 3]],
  ["a rejected version can be chosen", "replaced ranked rejected", { newId: 3 }, [2, 3]],
  [
    "a chosen new version meets the one before it",
    "replaced replaced ranked",
    { newId: 2 },
    [1, 2],
  ],
  ["a chosen old version does not meet itself", "replaced ranked rejected", { oldId: 2 }, [2, 1]],
])("%s", (_rule, statuses, chosen, [oldId, newId]) => {
  const versions = statuses.split(" ").map((status, index) => ({ id: index + 1, status }));
  expect(choosePair(versions.toReversed(), chosen)).toEqual({ oldId, newId });
});
