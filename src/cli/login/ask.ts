import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { UsageError } from "../errors";

const MOST_STDIN_CHARACTERS = 4096;

/** Asks at the terminal. The question goes to stderr, since stdout may be for JSON. */
export function ask(question: string, { isSecret = false } = {}): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const output = isSecret ? nowhere : process.stderr;
  // This turns the terminal's own echo off, so it comes before the question invites any typing.
  const lines = createInterface({ input: process.stdin, output, terminal: true });
  if (isSecret) process.stderr.write(question);
  return new Promise((resolve, reject) => {
    lines.once("SIGINT", () => process.kill(process.pid, "SIGINT"));
    const giveUp = (): void => {
      process.stderr.write("\n");
      reject(new UsageError("No answer was given."));
    };
    lines.once("close", giveUp);
    lines.question(question, (answer) => {
      lines.off("close", giveUp);
      if (isSecret) process.stderr.write("\n");
      resolve(answer);
      lines.close();
    });
  });
}

/** A token or password, typed unseen or else piped in. */
export async function readSecret(what: "token" | "password"): Promise<string> {
  const secret = process.stdin.isTTY
    ? await ask(`Your ${what} (not shown): `, { isSecret: true })
    : await firstLineOfStdin();
  if (secret === "") throw new UsageError(`No ${what} was given. See botladder login --help.`);
  return secret;
}

async function firstLineOfStdin(): Promise<string> {
  let text = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    text += chunk;
    if (text.includes("\n") || text.length > MOST_STDIN_CHARACTERS) break;
  }
  const [line = ""] = text.replace(/^\uFEFF/, "").split(/\r?\n/, 1);
  if (line.length <= MOST_STDIN_CHARACTERS) return line;
  throw new UsageError("The first line of stdin is too long for a token or a password.");
}
