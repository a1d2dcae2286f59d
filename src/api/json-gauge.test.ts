import fc from "fast-check";
import { expect, test } from "vitest";
import { JsonGauge } from "./json-gauge";

function gauged(text, pieceBytes = Number.MAX_SAFE_INTEGER) {
  const [gauge, bytes] = [new JsonGauge(), Buffer.from(text)];
  for (let at = 0; at < bytes.length; at += pieceBytes)
    gauge.add(bytes.subarray(at, at + pieceBytes));
  return { structure: gauge.structure, awkward: gauge.awkward };
}

test.each([
  ["[{},{}]", 7, 0],
  ['["[{},{}]"]', 3, 0],
  [String.raw`["\",{}"]`, 3, 1],
  [String.raw`["\\",{}]`, 6, 1],
  ['["é"]', 3, 2],
])("%s has %i bytes of structure and %i awkward ones", (text, structure, awkward) => {
  expect(gauged(text)).toEqual({ structure, awkward });
});

test("no string counts as structure, wherever the pieces end", () => {
  fc.assert(
    fc.property(
      fc.array(fc.string({ unit: "binary-ascii" })),
      fc.integer({ min: 1, max: 9 }),
      (texts, size) => {
        const { structure } = gauged(JSON.stringify(texts.map(() => "")));
        expect(gauged(JSON.stringify(texts), size).structure).toBe(structure);
      },
    ),
    { seed: 1 },
  );
});
