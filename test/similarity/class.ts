// Bots for the copy check, in six languages. In each, Ada and Bob have given the Tron starter a
// flood fill of their own: `functions` go in at `before`, and their `choice` replaces the starter's.
import fs from "node:fs";
import path from "node:path";
import { range } from "@/engine";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { cpp } from "./bots/cpp";
import { go } from "./bots/go";
import { java } from "./bots/java";
import { javascript } from "./bots/javascript";
import { python } from "./bots/python";
import { rust } from "./bots/rust";

export const SAMPLES = { cpp, go, java, javascript, python, rust };

export function starterOf(extension, game = "tron") {
  return fs.readFileSync(
    path.join(PACKAGE_ROOT, "src/games", game, "starters", `starter.${extension}`),
    "utf8",
  );
}

/** `arrange` takes the list of the author's functions, and gives those to put in. */
export function botOf(sample, author, arrange = (functions) => functions) {
  const { choice, functions } = sample[author];
  const added = arrange(functions.trim().split("\n\n")).join("\n\n");
  return starterOf(sample.extension)
    .replace(sample.choice, () => choice)
    .replace(sample.before, (place) => `${added}\n\n${place}`);
}

/** Every name that the bots above choose, and some of the starters'. */
const NAMES = `room_?from is_?risky pick_?move start limit seen frontier current step target rival options? best
  best_?score score head walls flood origin visited stack count spot centrality middle decide moves sizes largest
  roomy rated stamp depth dy dx chosen top values taken occupied side opponent me choices free_?neighbours row column`;
const NAME = new RegExp(`\\b(${NAMES.split(/\s+/).join("|")})\\b`, "gi");

export function renamed(text) {
  const known = [...new Set(text.match(NAME))];
  return text.replace(NAME, (name) => `thing${known.indexOf(name)}`);
}

function commented({ extension }, text) {
  const mark = extension === "py" ? "#" : "//";
  return text.replace(/\n/g, (_, index) => `  ${mark} it's "mine": if (x[${index}]) {\n`);
}

function laidOutAnew({ extension }, text) {
  const tight = text.replace(/ {4}/g, "\t").replace(/ ([+*<>=]) /g, "$1");
  // Python and Go would mind these line breaks.
  if (["py", "go"].includes(extension)) return tight.replace(/\n/g, "\n\n");
  return tight
    .replace(/\/\/.*/g, "")
    .replace(/;\s+/g, "; ")
    .replace(/ \{$/gm, "\n{");
}

/** A generator of the same numbers for the same seed. */
function dice(seed) {
  let state = seed * 7919 + 1;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return state % sides;
  };
}

const FUNCTION_FORMS = {
  py: (name, lines) => `def ${name}(a, b, c, d):\n    ${lines.join("\n    ")}\n    return a`,
  js: (name, lines) => `function ${name}(a, b, c, d) {\n  ${lines.join(";\n  ")};\n  return a;\n}`,
  go: (name, lines) => `func ${name}(a, b, c, d int) int {\n\t${lines.join("\n\t")}\n\treturn a\n}`,
  rs: (name, lines) =>
    `fn ${name}(mut a: i32, mut b: i32, mut c: i32, mut d: i32) {\n    ${lines.join(";\n    ")};\n}`,
};
const C_FORM = (name, lines) =>
  `static int ${name}(int a, int b, int c, int d) {\n    ${lines.join(";\n    ")};\n    return a;\n}`;

/** Functions of about 300 bytes that nothing calls, and that no other seed gives. */
export function deadCode({ extension }, seed, count) {
  const roll = dice(seed);
  const value = () => ["a", "b", "c", "d", 1 + roll(99)][roll(5)];
  const term = () => `${"+-*/%&|^"[roll(8)]} ${value()}`;
  const line = () =>
    `${"abcd"[roll(4)]} = ${value()} ${range(2 + roll(5))
      .map(term)
      .join(" ")}`;
  const form = FUNCTION_FORMS[extension] ?? C_FORM;
  return range(count).map((index) => form(`unused${seed}x${index}`, range(9).map(line)));
}

/** About 1 MB of numbers, on one line. */
export function tableOf(seed) {
  const roll = dice(seed);
  return `[${range(80_000).map(() => `[${roll(1999) - 999},${roll(1999) - 999}]`)}]`;
}

const reversed = (functions) => functions.toReversed();

/** Copies of Ada's bot, by how they are disguised. */
export function copiesOf(sample) {
  const original = botOf(sample, "ada");
  const padded = (functions) =>
    reversed(functions).flatMap((own, index) => [own, ...deadCode(sample, index + 1, 10)]);
  return {
    renamed: renamed(original),
    reordered: botOf(sample, "ada", reversed),
    commented: commented(sample, original),
    relaid: laidOutAnew(sample, original),
    everything: commented(sample, laidOutAnew(sample, renamed(botOf(sample, "ada", padded)))),
  };
}
