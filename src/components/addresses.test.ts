import { expect, test } from "vitest";
import { gamePath, localPath, withQuery } from "./addresses";

test("a query leaves out empty values and escapes the rest", () => {
  expect(withQuery("/a", { search: "x&y", page: undefined, league: "" })).toBe("/a?search=x%26y");
  expect(withQuery("/a", { page: null })).toBe("/a");
});

test("a game's address names a contest's ladder, and never the standing one", () => {
  expect(gamePath({ game: "go", ladder: "go" }, "/matches")).toBe("/games/go/matches");
  expect(gamePath({ game: "go", ladder: "cup" }, "", { page: 2 })).toBe(
    "/games/go?ladder=cup&page=2",
  );
});

test("a local address is kept whole", () => {
  expect(localPath("/matches/3?turn=7#top")).toBe("/matches/3?turn=7#top");
});

test.each([
  "",
  "account",
  "https://example.com/",
  "//example.com",
  "/\\example.com",
  "/\t/example.com",
  "/.//example.com",
  "//",
  "javascript:alert(1)",
])("the address %j leads home", (address) => {
  expect(localPath(address)).toBe("/");
});
