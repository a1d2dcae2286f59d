import { expect, test } from "vitest";
import { namesAPlayer, withNames } from "./seat-names";

test.each([
  ["each seat gets its name", "$1 passes $0's hive", "Bo passes Ada's hive"],
  ["a seat that does not exist is left alone", "$7 waits", "$7 waits"],
  ["two digits are no seat", "a fine of $10", "a fine of $10"],
  ["a doubled sign is a price", "$0 pays $$1", "Ada pays $1"],
  ["a name is not searched for names", "$2 wins", "$0$& wins"],
])("%s", (_rule, text, shown) => {
  expect(withNames(text, ["Ada", "Bo", "$0$&"])).toBe(shown);
});

test("a text that its names make too long is cut short", () => {
  expect(withNames("$0$0$0", ["Grace"], 8)).toBe("GraceGra…");
});

test("neither a price nor a seat that does not exist names a player", () => {
  expect(["hits $1", "pays $$1", "hits $2"].map((text) => namesAPlayer(text, 2))).toEqual([
    true,
    false,
    false,
  ]);
});
