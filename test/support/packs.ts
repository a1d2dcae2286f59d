import { expect } from "vitest";
import { zipOf } from "./zips";

/** A sound game of one turn, in which the highest digit wins. */
const REFEREE = `
const { seats, seed, options } = JSON.parse(readline());
const all = [...Array(seats).keys()];
const draw = { width: 9, height: 9, shapes: [] };
const ask = all.map((seat) => ({ seat, input: seed + "\\n", lines: 1 }));
console.log(JSON.stringify({ ask, draw }));
const { replies } = JSON.parse(readline());
const isDigit = ({ lines }) => /^[0-9]$/.test(lines?.[0]);
const scores = replies.map((reply) => (isDigit(reply) ? Number(reply.lines[0]) : -1));
const invalid = replies.filter((reply) => !isDigit(reply)).map(({ seat }) => ({ seat, expected: "a digit" }));
console.log(JSON.stringify({ invalid, end: { scores } }));
`;

/** The files of that game with some changes: to its game.json, its referee's text, and its files. */
export function digitsPack({ game = {}, edits = [], files = {} } = {}) {
  const referee = edits.reduce((text, [old, changed]) => {
    expect(text).toContain(old);
    return text.replace(old, changed);
  }, REFEREE);
  return {
    "game.json": JSON.stringify({ id: "digits", seats: [2], referee: "referee.js", ...game }),
    "referee.js": referee,
    ...files,
  };
}

/** A Python bot that always gives this answer. */
export const saying = (answer) =>
  `while True:\n    input()\n    print(${JSON.stringify(`${answer}`)})\n`;

/** Adds a version of that game to a site, as an organiser's upload does. */
export async function uploadPack(core, organiser, changes = {}) {
  return core.uploadGame(organiser, { name: "pack.zip", bytes: await zipOf(digitsPack(changes)) });
}
