import { expect, test } from "vitest";
import { readClaims } from "./claims";

const email = "Ada@Uni.example";
const VERIFIED = { email, email_verified: true };
const FOUND = "ada@uni.example";

const read = (idToken, userinfo, trustsEmail = false) =>
  readClaims({ sub: "1", ...idToken }, { sub: "1", ...userinfo }, trustsEmail);

test.each([
  ["in the ID token", VERIFIED, {}, FOUND, FOUND],
  ["only in the userinfo", {}, VERIFIED, FOUND, FOUND],
  ["verified in words", {}, { email, email_verified: "true" }, FOUND, FOUND],
  ["with no word on it", { email }, { email }, null, FOUND],
  ["said to be unverified", {}, { email, email_verified: false }, null, null],
  ["said so in words", {}, { email, email_verified: "false" }, null, null],
  ["that one of the two denies", VERIFIED, { email, email_verified: false }, null, null],
  [
    "beside another that is verified",
    { email: "eve@uni.example" },
    VERIFIED,
    FOUND,
    "eve@uni.example",
  ],
  ["with two domains", {}, { ...VERIFIED, email: "a@b.example@uni.example" }, null, null],
  ["with a Kelvin sign", {}, { ...VERIFIED, email: "\u212aim@uni.example" }, null, null],
  ["that is no text", {}, { ...VERIFIED, email: [email] }, null, null],
])("an address %s", (_case, idToken, userinfo, usually, whenTrusted) => {
  expect(read(idToken, userinfo).email).toBe(usually);
  expect(read(idToken, userinfo, true).email).toBe(whenTrusted);
});

test("names come from both sets, the fullest first", () => {
  const userinfo = { given_name: "Ada", family_name: "King", nickname: 7 };
  const { names } = read({ name: "Ada Lovelace", preferred_username: "al15" }, userinfo);
  expect(names).toEqual(["Ada Lovelace", "Ada King", "al15"]);
});
