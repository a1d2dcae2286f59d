import { describe, expect, test } from "vitest";
import { openIdleLadder } from "../support/cranked-ladder";

const ADA = { name: "ada", password: "correct horse", address: "here" };

async function withAda() {
  const ladder = await openIdleLadder();
  const { core } = ladder;
  const ada = core.signInWithLink((await core.register(ADA)).signInToken);
  const bot = await ladder.submit(ada, { score: 1, says: "private-stderr", by: "private-source" });
  await ladder.run();
  const isOnBoard = () =>
    ladder.board("wood-2").entries.some(({ playerId }) => playerId === ada.id);
  return {
    ...ladder,
    ada,
    bot,
    isOnBoard,
    session: core.startSession(ada.id, "A browser"),
    token: core.createToken(ada.id, "laptop").token,
    teacher: ladder.player("teacher", true),
  };
}

describe("the console", () => {
  test("a disabled player is locked out and off the board, until enabled", async () => {
    const { core, ada, teacher, token, session, run, isOnBoard } = await withAda();
    core.setDisabled(teacher, ada.id, true);
    await expect(core.signIn(ADA)).rejects.toThrow("disabled");
    expect([core.userOfSession(session), core.userOfToken(token), isOnBoard()]).toEqual([
      null,
      null,
      false,
    ]);
    core.setDisabled(teacher, ada.id, false);
    await run();
    expect([(await core.signIn(ADA)).id, core.userOfToken(token).id, isOnBoard()]).toEqual([
      ada.id,
      ada.id,
      true,
    ]);
  });

  test("a reset link ends the old password, and only the newest one works", async () => {
    const { core, ada, teacher } = await withAda();
    const issue = () => core.issueResetLink(teacher, ada.id).path.replace("/link/", "");
    const [older, newer] = [issue(), issue()];
    await expect(core.signIn(ADA)).rejects.toThrow("don't match");
    expect(() => core.signInWithLink(older)).toThrow("has been used");
    expect(core.signInWithLink(newer)).toMatchObject({ id: ada.id, hasPassword: false });
  });

  test("an organiser can make another, but can't change their own account, and all is logged", async () => {
    const { core, ada, teacher } = await withAda();
    core.setOrganiser(teacher, ada.id, true);
    expect(() => core.setOrganiser(teacher, teacher.id, false)).toThrow("another organiser");
    core.setRegistration(teacher, false);
    expect(core.findPeople({ search: "AD", page: 1 }).people).toMatchObject([
      { name: "ada", isOrganiser: true },
    ]);
    expect(
      core
        .listActions()
        .map(({ organiser, text, subject }) => [organiser.name, text, subject?.name]),
    ).toEqual([
      ["teacher", "closed registration", undefined],
      ["teacher", "made an organiser of", "ada"],
    ]);
    await expect(core.register({ ...ADA, name: "bob" })).rejects.toThrow("Registration is closed");
  });

  test("a paused ladder accepts bots and plays none, and the estimate follows the backlog", async () => {
    const { core, game, held, player, submit, run, report } = await openIdleLadder();
    const teacher = player("teacher", true);
    core.setPaused(teacher, game.id, true);
    const id = await submit(player("ada"), { score: 1 });
    expect([held, report(id).isPaused, core.queueReport().secondsToEmpty]).toEqual([[], true, 0]);
    core.setPaused(teacher, game.id, false);
    await run(() => report(id).ranking?.played === 20);
    // Forty ranking matches are left, of about a second each, for one worker.
    const { meanJobMs, backlog, ...rest } = core.queueReport();
    expect(backlog.filter(({ jobs }) => jobs > 0)).toEqual([{ class: "ranking", jobs: 40 }]);
    expect(meanJobMs).toBeCloseTo(1000, -2);
    expect(rest).toMatchObject({
      workers: 1,
      running: [{ class: "ranking" }, {}],
      secondsToEmpty: Math.ceil((40 * meanJobMs) / 1000),
    });
    await run();
    expect(core.queueReport()).toMatchObject({ running: [], secondsToEmpty: 0 });
  });
});

describe("a player's own data", () => {
  test("an export holds their sources and matches, and nothing of anyone else's", async () => {
    const { core, ada, bot, player, submit, run } = await withAda();
    await submit(player("bob"), { by: "bob's source" });
    await run();
    const data = await core.exportOwnData(ada);
    expect(data).toMatchObject({
      account: { name: "ada" },
      submissions: [{ id: bot }],
      tokens: [{ name: "laptop" }],
    });
    expect(data.matches.length).toBeGreaterThanOrEqual(71);
    expect(JSON.stringify(data)).toContain("private-source");
    expect(JSON.stringify(data)).not.toMatch(/bob's source|scrypt/);
  });

  test("deleting an account removes the name, source and stderr, and keeps the matches", async () => {
    const { core, sqlite, ada, bot, teacher, token, session, isOnBoard } = await withAda();
    const matchesOf = () => core.listMatches(null, { submissionId: bot, limit: 99 }).matches;
    const before = matchesOf();
    await expect(core.deleteAccount(ada, { ...ADA, password: "wrong" })).rejects.toThrow(
      "not your current",
    );
    await core.deleteAccount(ada, ADA);

    expect(matchesOf().map(({ outcome }) => outcome)).toEqual(before.map(({ outcome }) => outcome));
    expect(core.readReplay(teacher, before[0].id).players).toContainEqual({
      name: "Deleted player",
      stderr: [],
    });
    expect([core.userOfToken(token), core.userOfSession(session), isOnBoard()]).toEqual([
      null,
      null,
      false,
    ]);
    const stored = ["players", "source_files"].flatMap((table) =>
      sqlite.prepare(`select * from ${table}`).raw().all(),
    );
    expect(stored.flat().join()).not.toMatch(/\bada\b|private-source/);
    await expect(core.register(ADA)).resolves.toHaveProperty("signInToken");
  });

  test("the only organiser can't delete their account", async () => {
    const { core, player } = await openIdleLadder();
    await expect(core.deleteAccount(player("teacher", true), ADA)).rejects.toThrow(
      "only organiser",
    );
  });
});
