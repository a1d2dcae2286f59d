import { expect } from "vitest";
import { run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { digitsPack } from "../support/packs";

/** Checks the digits game with some changes. */
export async function checkPack(changes = {}) {
  const folder = folderWith(digitsPack(changes));
  const { status, stdout, stderr } = await run(["game", "check", folder, "--json"]);
  expect(stdout, stderr).not.toBe("");
  return { status, ...JSON.parse(stdout) };
}

export const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
