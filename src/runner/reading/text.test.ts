import { expect, test } from "vitest";
import { decodeCode } from "./code";
import { decodeText } from "./text";

test.for([
  ["a single name that ends in an accent", "André"],
  ["names that another code page would explain as well", "Søren\nÞór\nÍñigo\n"],
  ["a long file whose only accent comes last", `${"x = 1\n".repeat(50_000)}# é\n`],
])("%s is read alike in every encoding", ([_what, text]) => {
  for (const encoding of ["utf8", "latin1", "utf16le"]) {
    expect(decodeText(Buffer.from(text, encoding))).toBe(text);
  }
});

test("UTF-8 that starts like a bitmap is text all the same", () => {
  expect(decodeText(Buffer.from("BMAX = 3 # é\n"))).toBe("BMAX = 3 # é\n");
});

test.for([
  ["names no encoding", "# move encoding: row, column\n# é\n", "latin1"],
  ["was left behind by a change to UTF-8", "# coding: cp1251\n# é\n", "utf8"],
])("a coding line that %s is passed over", ([_what, text, encoding]) => {
  expect(decodeCode(Buffer.from(text, encoding))).toBe(text);
});
