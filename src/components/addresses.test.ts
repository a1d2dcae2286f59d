import { expect, test } from "vitest";
import { gamePath, isLoopbackAddress, localPath, withQuery } from "./addresses";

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

test.each([
  ["http://localhost:3000", true],
  ["http://127.0.0.1:3000/contests/cup", true],
  ["http://[::1]", true],
  ["http://192.168.1.20:3000", false],
  ["https://localhost.example.com", false],
])("%s is an address of the user's own computer: %s", (address, isLoopback) => {
  expect(isLoopbackAddress(address)).toBe(isLoopback);
});
