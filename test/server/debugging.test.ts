import { expect, test } from "vitest";
import { run } from "../support/botladder-command";
import { skipHours } from "../support/contest";
import { openIdleLadder } from "../support/cranked-ladder";

async function ladderWithBot() {
  const ladder = await openIdleLadder();
  const ada = ladder.player("ada");
  const submissionId = await ladder.submit(ada, { score: 1, says: "é" });
  await ladder.run();
  return { ...ladder, ada, submissionId };
}

test("a match says when it is too old for its stderr to be kept", async () => {
  const { core, dataFolder, ada, submissionId } = await ladderWithBot();
  const isKept = () => core.listMatches(ada, { submissionId, limit: 1 }).matches[0].isStderrKept;
  expect(isKept()).toBe(true);
  skipHours(30 * 24 + 1);
  expect(isKept()).toBe(false);
  await run(["admin", "retention", "--data", dataFolder, "--stderr", "forever"]);
  expect(isKept()).toBe(true);
});

test("a source's files can be listed without their text, and only by their owner", async () => {
  const { core, player, ada, submissionId } = await ladderWithBot();
  const whole = await core.submissionSource(ada, submissionId);
  expect(await core.submissionSource(ada, submissionId, "text")).toEqual({
    ...whole,
    files: [{ ...whole.files[0], text: null }],
  });
  await expect(core.submissionSource(player("bob"), submissionId, "text")).rejects.toThrow("owner");
});
