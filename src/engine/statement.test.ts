import { expect, test } from "vitest";
import { hintOn, statementFor } from "./statement";

const STATEMENT = `Always.
<!-- leagues: wood-2 -->
No spells.
<!-- end -->
<!-- leagues: wood-1 bronze -->
Wind.
<!-- end -->
<!-- leagues: bronze -->
Shield.
<!-- end -->
<!-- hints: wood-1 -->
Blow early.
<!-- end -->
<!-- beating: gale -->
### Gale

Outlast it.
<!-- end -->
`;

test.each([
  ["wood-2", ["Always.", "No spells."]],
  ["wood-1", ["Always.", "NEW Wind.", "Blow early."]],
  ["bronze", ["Always.", "Wind.", "NEW Shield."]],
  ["silver", ["Always.", "Wind.", "Shield."]],
])("a reader in %s sees that league's rules, and what it unlocks as new", (league, expected) => {
  const parts = statementFor(STATEMENT, league);
  expect(parts.map(({ markdown, isNew }) => (isNew ? "NEW " : "") + markdown.trim())).toEqual(
    expected,
  );
});

test("a misspelt league is an error, not a part that nobody sees", () => {
  expect(() => statementFor("<!-- leagues: wood -->\nx\n<!-- end -->", "bronze")).toThrow('"wood"');
});

test("the hint on a boss follows it to any league, and can be had alone", () => {
  for (const league of ["wood-2", "gold"]) {
    expect(statementFor(STATEMENT, league, "gale").at(-1)).toEqual({
      markdown: "### Gale\n\nOutlast it.\n",
      isNew: false,
    });
  }
  expect(["gale", "dozy", undefined].map((boss) => hintOn(STATEMENT, boss))).toEqual([
    "Outlast it.\n",
    undefined,
    undefined,
  ]);
});
