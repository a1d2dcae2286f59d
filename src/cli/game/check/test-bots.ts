// The check's own bots. They are in JavaScript, which runs wherever botladder does.
import type { Replay } from "@/engine";
import { programOf, type Source } from "@/runner/source";
import type { LocalBot } from "../../local/bots";

/** Two answers of this size stay within what a bot may have printed and not had read. */
const LONG_ANSWER_BYTES = 30_000;

const SLEEP = "setInterval(() => {}, 1000);";

export function botFrom(name: string, source: Source): LocalBot {
  return { name, program: programOf(source), source };
}

function script(name: string, code: string): LocalBot {
  const files = [{ path: "bot.js", content: Buffer.from(code) }];
  return botFrom(name, { language: "javascript", entry: "bot.js", files });
}

/** It can't know where a turn's input ends, so it prints at the start and whenever any comes. */
function parrot(name: string, line: string, lines: number): LocalBot {
  return script(
    name,
    `const answer = () => process.stdout.write(${JSON.stringify(`${line}\n`)}.repeat(${lines}));
    answer();
    process.stdin.on("data", answer);`,
  );
}

/** Takes the seats where a pack has no bot that can play. Lines to spare do no harm. */
export const STAND_IN = parrot('a bot that always prints "1"', "1", 50);

export const FAILING_BOTS = [
  script("a bot that crashes", "process.exit(1);"),
  script("a silent bot", SLEEP),
];

/** Some spoil an answer from the sample, so as to get past the referee's first look at a line. */
export function nonsenseBots({ turns, record }: Replay): LocalBot[] {
  const asks = record?.steps.flatMap(({ ask }) => ask) ?? [];
  const lines = asks.reduce((most, ask) => Math.max(most, ask.lines), 1);
  const room = Math.floor(LONG_ANSWER_BYTES / lines);
  const answers = turns.flat().flatMap((reply) => reply?.lines ?? []);
  const usual = answers.find((line) => /\d/.test(line)) ?? `${answers[0] ?? ""} 1`.trim();
  const withNumbers = (number: string): string => usual.replace(/-?\d+/g, number).slice(0, room);
  const kinds = {
    "empty lines": "",
    "stray words": 'debug: "x" = {0} %s \\',
    "very long lines": withNumbers("9".repeat(room)),
    "text that is not ASCII": "é 猫 🐝 \u2028 \u0085",
    "digits that are not ASCII": withNumbers("²"),
    "huge numbers": withNumbers("9".repeat(25)),
    "large numbers": withNumbers("2000000000"),
    "negative numbers": withNumbers("-1000"),
    "half an answer": usual.replace(/\s+\S+\s*$/, "").slice(0, room),
  };
  return Object.entries(kinds)
    .filter(([, line]) => line !== usual)
    .map(([kind, line]) => parrot(`a bot that prints ${kind}`, line, lines));
}

/** Gives the answers that a seat gave in a match, and fails where that did. */
export function understudy({ turns, record }: Replay, seat: number): LocalBot {
  const part = turns.flatMap((replies, turn) => {
    const reply = replies[seat];
    const input = record?.steps[turn]?.ask.find((ask) => ask.seat === seat)?.input ?? "";
    const reads = input.split("\n").length - 1;
    return reply ? { reads, lines: reply.lines, fault: reply.fault?.kind } : [];
  });
  return script(
    `the earlier answers of seat ${seat}`,
    `for (const { reads, lines, fault } of ${JSON.stringify(part)}) {
      for (let count = 0; count < reads; count++) readline();
      if (fault === "timeout") break;
      if (fault) process.exit(1);
      for (const line of lines) console.log(line);
    }
    ${SLEEP}`,
  );
}
