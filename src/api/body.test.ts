import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonText } from "./body";

async function parsed(text, pieceBytes) {
  const bytes = Buffer.from(text);
  async function* pieces() {
    for (let at = 0; at < bytes.length; at += pieceBytes) yield bytes.subarray(at, at + pieceBytes);
  }
  const request = new Request("http://site/", { method: "POST", body: pieces(), duplex: "half" });
  return JSON.parse(await jsonText(request, true));
}

test("a body means what was sent, wherever its pieces end", async () => {
  const unit = fc.constantFrom("a", "é", "я", "😀", "\\", '"', "\n", "u");
  const bodies = fc.dictionary(fc.string({ unit }), fc.string({ unit }));
  const isWhole = fc.asyncProperty(bodies, fc.integer({ min: 1, max: 9 }), async (body, size) => {
    expect(await parsed(JSON.stringify(body), size)).toEqual({ ...body });
  });
  await fc.assert(isWhole, { seed: 1 });
});

test.each([1, 2, 99])("a backslash before a wide character is refused, in pieces of %i", (size) =>
  expect(parsed('"\\я"', size)).rejects.toThrow(SyntaxError),
);
