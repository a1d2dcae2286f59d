import { expect } from "vitest";
import { run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";

/** A sound game of one turn, in which the highest digit wins. */
const REFEREE = `
const { seats, seed } = JSON.parse(readline());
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

/** Checks that game with some changes: to its game.json, to its referee's text, and to its files. */
export async function checkPack({ game = {}, edits = [], files = {} } = {}) {
  const referee = edits.reduce((text, [old, changed]) => {
    expect(text).toContain(old);
    return text.replace(old, changed);
  }, REFEREE);
  const folder = folderWith({
    "game.json": JSON.stringify({ id: "digits", seats: [2], referee: "referee.js", ...game }),
    "referee.js": referee,
    ...files,
  });
  const { status, stdout, stderr } = await run(["game", "check", folder, "--json"]);
  expect(stdout, stderr).not.toBe("");
  return { status, ...JSON.parse(stdout) };
}

export const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
