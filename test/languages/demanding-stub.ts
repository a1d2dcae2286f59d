import { expect } from "vitest";
import { sourceLaunch } from "@/runner/bots/plans";
import { languageOf } from "@/runner/languages";
import { launch } from "@/runner/launch";
import { parseStub, writeStarter } from "@/stub";
import { build, cacheFolder, converse, hasSandbox, program } from "../runner/harness";

const AWKWARD =
  String.raw`"a" 'b' \n \u0041 \\u */ /* %d %s %% {} {0} $x #{x} \${x} ??/ é 猫 \ `.trim();

/** Keywords, macros and library names of one language or another, and the starters' own names. */
const CLASHING = `class type in for fn func var string int long default new self range input print
  words main args linux stdin errno module console readline nextLine NextLine restOfLine endLine
  fmt std printf sys map and not EOF N i String System my_value myValue`.split(/\s+/);

const STUB = `
read ${CLASHING.map((name) => `${name}:int`).join(" ")}
read big:long ratio:float isOn:bool
read width:int height:int
loop height read row:string(4)
loop 2
  loop height
    loopline width cell:word(2) depth:int
loop 1 read x:int late:int
write join("ready", class, myValue, big, ratio)

gameloop
read x:int
read x:int y:int x:int
read late:word(3)
read type:int
loopline type id:long
loop type read flag:bool name:word(1) title:string(3)
read luck:float motto:string(20)
read whole:string(20)
write join("%d {}", x, y, late, N) and join(luck, "<", motto, ">", whole, ">")
${AWKWARD}
loop type write WAIT

STATEMENT
coding: nonsense
class Other { public static void main(String[] a) {} }
${AWKWARD}

INPUT
x: ${AWKWARD}
cell: one\u2028two\u0085three\u202e

OUTPUT
${AWKWARD}
`;

const START = [
  CLASHING.map((_, index) => index + 1).join(" "),
  "9007199254740991 -2.5 1",
  "2 2",
  "# ",
  "",
  ...Array(4).fill("? 1 ab -2"),
  "5 6",
];

const N = CLASHING.indexOf("N") + 1;

const EXCHANGES = [
  [START, [`ready 1 ${CLASHING.length} 9007199254740991 -2.5`]],
  [
    ["1", "2 3 4", "abc", "2", "7 8", "1 Ann the  first", "0 Bo", "0.5  a  b ", "  c d"],
    [`%d {} 4 3 abc ${N} and 0.5 <  a  b  >   c d >`, AWKWARD, "WAIT", "WAIT"],
  ],
  [
    ["5 ", "6 -7 8", "z", "0", "", "1.25", ""],
    [`%d {} 8 -7 z ${N} and 1.25 <  >  >`, AWKWARD],
  ],
];

const textOf = (lines) => lines.map((line) => `${line}\n`).join("");

export async function expectStarterToWork(language, context) {
  const starter = program(
    language,
    writeStarter(parseStub(STUB).value, languageOf(language).dialect),
  );
  const built = await build(starter);
  expect(built.log ?? "").toBe("");

  const questions = EXCHANGES.map(([input, answer]) => ({
    input: textOf(input),
    answerLines: answer.length,
  }));
  const { replies, stderr } = await converse(starter, questions);
  expect(stderr).toEqual([]);
  expect(replies.map(({ lines }) => lines)).toEqual(EXCHANGES.map(([, answer]) => answer));

  // No match closes a bot's input, but a player who pipes in a file does.
  const bot = await launch(sourceLaunch(built.build, 768, { cacheFolder, sandbox: hasSandbox }));
  context.onTestFinished(() => bot.kill());
  const printed = [];
  bot.stdout.on("data", (chunk) => printed.push(chunk));
  bot.begin();
  bot.stdin.end(textOf(START));
  await bot.exited;
  expect(printed.join("")).toBe(textOf(EXCHANGES[0][1]));
}
