import { expect, test } from "vitest";
import { range } from "@/engine";
import { cellAt } from "../grid";
import { CellTable } from "./cell-table";

// These share slot 1 of 16, but of 32 slots they have the 17th and the 1st.
const OLDER = cellAt({ x: 16, y: 0 });
const NEWER = cellAt({ x: 1, y: 1 });

function tableWith(others = []) {
  const table = new CellTable();
  table.add(OLDER, "older");
  table.add(NEWER, "newer");
  for (const cell of others) table.add(cell, null);
  return table;
}

const orderOf = (table) => table.entries().flatMap(([, name]) => name ?? []);
const inOtherSlots = (count) => range(count).map((x) => cellAt({ x: x + 1, y: 0 }));
const inTheSameSlot = (count) => range(count).map((x) => cellAt({ x: x + 2, y: x + 2 }));

test.each([
  ["within a slot the oldest cell comes first", [], "older"],
  ["12 cells fit the first capacity", inOtherSlots(10), "older"],
  ["the 13th cell doubles the capacity", inOtherSlots(11), "newer"],
  ["8 cells fit one slot", inTheSameSlot(6), "older"],
  ["the 9th cell of a slot doubles the capacity", inTheSameSlot(7), "newer"],
])("%s", (_rule, others, first) => {
  expect(orderOf(tableWith(others))[0]).toBe(first);
});

test("the 25th cell doubles the capacity again", () => {
  // These share slot 0 of 32, but of 64 slots they have the 32nd and the 0th.
  const table = new CellTable();
  table.add(cellAt({ x: 1, y: 0 }), "older");
  table.add(cellAt({ x: 2, y: 1 }), "newer");
  for (const x of range(22)) table.add(cellAt({ x, y: 14 }), null);
  expect(orderOf(table)).toEqual(["older", "newer"]);
  table.add(cellAt({ x: 22, y: 14 }), null);
  expect(orderOf(table)).toEqual(["newer", "older"]);
});

test("the capacity never shrinks", () => {
  const table = tableWith(inOtherSlots(11));
  for (const cell of inOtherSlots(11)) table.delete(cell);
  expect(orderOf(table)).toEqual(["newer", "older"]);
});

test("adding a cell that is present changes nothing", () => {
  const table = tableWith();
  table.add(OLDER, "again");
  expect(orderOf(table)).toEqual(["older", "newer"]);
});

test("a cell that is removed and added again counts as new", () => {
  const table = tableWith();
  table.delete(OLDER);
  table.add(OLDER, "again");
  expect(orderOf(table)).toEqual(["newer", "again"]);
});
