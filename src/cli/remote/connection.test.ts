import fs from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { folderWith } from "../../../test/support/folder-with";
import { connect } from "./connection";
import { loginFile, storeLogin } from "./stored-login";

const [HOME, WORK, STRANGER] = ["home", "work", "stranger"].map((name) => `https://${name}.test`);

beforeEach(() => {
  vi.stubEnv("XDG_CONFIG_HOME", folderWith({}));
  vi.stubEnv("BOTLADDER_SERVER", "");
  vi.stubEnv("BOTLADDER_TOKEN", "");
});
afterEach(() => vi.unstubAllEnvs());

const BOTH = { BOTLADDER_SERVER: `${WORK}/games`, BOTLADDER_TOKEN: "env" };
const TOKEN_ONLY = { BOTLADDER_TOKEN: "env" };

test.each([
  ["the stored login is the default", {}, {}, undefined, [HOME, "stored"]],
  ["the environment overrides it", BOTH, {}, undefined, [WORK, "env"]],
  ["flags override both", BOTH, { server: HOME, token: "flag" }, undefined, [HOME, "flag"]],
  [
    "a lone variable serves the flag's server",
    TOKEN_ONLY,
    { server: WORK },
    undefined,
    [WORK, "env"],
  ],
  ["another server gets no stored token", {}, { server: WORK }, undefined, [WORK, undefined]],
  ["nor the environment's", BOTH, { server: STRANGER }, undefined, [STRANGER, undefined]],
  ["a stranger's link gets no token", TOKEN_ONLY, {}, STRANGER, [STRANGER, undefined]],
  ["a link to the stored server gets its token", BOTH, {}, HOME, [HOME, "stored"]],
])("%s", (_rule, env, flags, linked, [server, token]) => {
  storeLogin({ server: HOME, token: "stored" });
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, String(value));
  expect(connect(flags, linked)).toEqual({ server, token });
});

test("with no server named anywhere, the error says how to name one", () => {
  expect(() => connect({})).toThrow(/botladder login URL/);
});

test("only its owner can read the login, even where a more open file stood", () => {
  storeLogin({ server: HOME, token: "old" });
  fs.chmodSync(loginFile(), 0o644);
  storeLogin({ server: HOME, token: "new" });
  expect(fs.statSync(loginFile()).mode & 0o777).toBe(0o600);
});

test("a damaged login is named", () => {
  storeLogin({ server: HOME, token: "stored" });
  fs.writeFileSync(loginFile(), "{");
  expect(() => connect({})).toThrow(/login\.json is damaged/);
});
