import { describe, expect, test } from "vitest";
import { appRouter } from "@/api/router";
import { createCallerFactory } from "@/api/trpc";
import { range } from "@/engine";
import { apiOf } from "../support/api";
import { skipHours } from "../support/contest";
import { openIdleLadder } from "../support/cranked-ladder";

const ADA = { name: "ada", password: "correct horse", address: "here" };
const DAY = 24;

async function withAda() {
  const ladder = await openIdleLadder();
  const { core } = ladder;
  const ada = core.signInWithLink((await core.register(ADA)).signInToken);
  const { token } = core.createToken(ada.id, "laptop");
  return { ...ladder, ada, token, teacher: ladder.player("teacher", true) };
}

describe("a session", () => {
  test("lasts while it is used, and ends after 30 idle days", async () => {
    const { core, player } = await openIdleLadder();
    const ada = player("ada");
    const [used, idle] = ["Used", "Idle"].map((device) => core.startSession(ada.id, device));
    for (const _ of range(3)) {
      skipHours(29 * DAY);
      expect(core.userOfSession(used)).toEqual(ada);
    }
    expect(core.userOfSession(idle)).toBeNull();
    expect(core.listSessions(ada.id, used)).toMatchObject([{ device: "Used", isCurrent: true }]);
    skipHours(30 * DAY + 1);
    expect(core.userOfSession(used)).toBeNull();
  });

  test("is ended by its own player alone", async () => {
    const { core, player } = await openIdleLadder();
    const [ada, bob] = [player("ada"), player("bob")];
    const [one, other] = range(2).map(() => core.startSession(ada.id, "A browser"));
    core.endSession(bob.id, one);
    expect(core.userOfSession(one)).toEqual(ada);
    core.endSession(ada.id, one);
    expect([core.userOfSession(one), core.userOfSession(other)]).toEqual([null, ada]);
  });

  test("beyond the fiftieth ends the longest idle one", async () => {
    const { core, player } = await openIdleLadder();
    const ada = player("ada");
    const oldest = core.startSession(ada.id, "A browser");
    skipHours(1);
    for (const _ of range(50)) core.startSession(ada.id, "A browser");
    expect([core.userOfSession(oldest), core.listSessions(ada.id).length]).toEqual([null, 50]);
  });
});

describe("API tokens", () => {
  test("a reset link revokes them", async () => {
    const { core, ada, teacher, token } = await withAda();
    core.issueResetLink(teacher, ada.id);
    expect(core.userOfToken(token)).toBeNull();
  });

  test("a change of password keeps them, unless it is asked not to", async () => {
    const { core, ada, token } = await withAda();
    const { changePassword } = apiOf(core, ada).accounts;
    await changePassword({ current: ADA.password, next: "battery staple" });
    expect(core.userOfToken(token)).toEqual(ada);
    await changePassword({ current: "battery staple", next: ADA.password, revokeTokens: true });
    expect(core.userOfToken(token)).toBeNull();
  });

  test("a stream stops showing private things once its token is revoked", async () => {
    const { core, ada, token, submit, held } = await withAda();
    const id = await submit(ada, {});
    const context = { core, user: ada, identify: () => core.userOfToken(token), address: "here" };
    const stream = await createCallerFactory(appRouter)(context).submissions.watch({ id });
    const seen = [];
    for await (const { isOpenToReader } of stream) {
      if (seen.push(isOpenToReader) === 2) break;
      core.revokeToken(ada.id, core.listTokens(ada.id)[0].id);
      await held[0].finish();
    }
    expect(seen).toEqual([true, false]);
  });
});

describe("a reset that comes while a password is being checked", () => {
  test("refuses the sign-in", async () => {
    const { core, ada, teacher } = await withAda();
    const signingIn = core.signIn(ADA);
    await new Promise(setImmediate);
    core.issueResetLink(teacher, ada.id);
    await expect(signingIn).rejects.toThrow("don't match");
  });

  test("refuses the change of password", async () => {
    const { core, ada, teacher } = await withAda();
    const changing = core.changePassword(ada.id, {
      ...ADA,
      current: ADA.password,
      next: "the thief's own",
    });
    await new Promise(setImmediate);
    core.issueResetLink(teacher, ada.id);
    await expect(changing).rejects.toThrow("not your current password");
  });
});
