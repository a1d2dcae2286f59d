import { expect, test } from "vitest";
import { likelyFix, parseCommand } from "./commands";

const aimed = (kind, x, y) => ({ kind, target: { x, y } });

test.each([
  ["INTERACT means DIG", "INTERACT 1 2", aimed("dig", 1, 2)],
  ["keywords match in any case", "rEqUeSt Radar", { kind: "request", item: "radar" }],
  ["any run of blanks separates words", "MOVE \t1\v\f2", aimed("move", 1, 2)],
  ["a line may end in a blank", "REQUEST TRAP ", { kind: "request", item: "trap" }],
  ["numbers may have leading zeros", "DIG 007 -01", aimed("dig", 7, -1)],
  ["numbers span 32 bits", "MOVE -2147483648 2147483647", aimed("move", -(2 ** 31), 2 ** 31 - 1)],
])("%s", (_rule, line, order) => {
  expect(parseCommand(line)).toEqual({ order, message: "" });
});

test("-0 is a number", () => {
  expect(parseCommand("MOVE -0 3")?.order.kind).toBe("move");
});

test.each([
  ["numbers after WAIT are a message", "WAIT 3 4", "3 4"],
  ["a third number is a message", "DIG 1 2   3", "3"],
  ["a message loses its symbols", "WAIT gem💎!", "gem!"],
  ["a long message is cut", `WAIT ${"a".repeat(49)}`, `${"a".repeat(46)}...`],
  ["odd line ends are ordinary text in a message", "WAIT a\r\u0085\u2028b", "a\u2028b"],
])("%s", (_rule, line, message) => {
  expect(parseCommand(line)?.message).toBe(message);
});

test.each([
  ["a line may not start with a blank", " WAIT", "Remove the space"],
  ["a no-break space is not a blank", "MOVE\u00a01 2", "plain spaces"],
  ["a carriage return is not a blank", "WAIT\r", "plain spaces"],
  ["a keyword must end where it should", "WAITING", "WAIT alone"],
  ["a keyword needs a blank after it", "DIG1 2", "space after the command"],
  ["only a radar or a trap can be requested", "REQUEST RADARS", "REQUEST RADAR or"],
  ["an item is not a command", "RADAR 3 4", "with REQUEST"],
  ["a number has no decimals", "MOVE 1 2.0", "whole numbers"],
  ["a number has no plus sign", "MOVE +1 2", "plain digits"],
  ["a number ends at a blank", "DIG 1 2x", "plain digits"],
  ["a word is not a number", "DIG undefined NaN", "plain digits"],
  ["a number must fit 32 bits", "MOVE 2147483648 0", "32-bit"],
  ["coordinates are not a tuple", "DIG (1, 2)", "no commas"],
  ["both coordinates are needed", "DIG 4", "both coordinates"],
])("%s, and the fault says how to fix it", (_rule, line, fix) => {
  expect(parseCommand(line)).toBeUndefined();
  expect(likelyFix(line)).toContain(fix);
});

test.each([
  ["an empty line is no command", ""],
  ["debug output is no command", "score: 3"],
  ["only ASCII letters match in either case", "REQUEſT TRAP"],
])("%s", (_rule, line) => {
  expect(parseCommand(line)).toBeUndefined();
  expect(likelyFix(line)).toBeUndefined();
});
