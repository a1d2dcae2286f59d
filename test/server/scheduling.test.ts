import { describe, expect, test, vi } from "vitest";
import { ORGANISER, openIdleLadder, openLadder } from "../support/cranked-ladder";

const LOST = { status: "failed", message: "The worker was lost." };
const authorOf = ({ bots }) => bots.find((bot) => bot.by)?.by ?? "house";

describe("the order of work", () => {
  test("two jobs a worker are handed out, and no more", async () => {
    expect((await openLadder({ workers: 3 })).held).toHaveLength(6);
  });

  test("a new bot's build and check go before duels, and duels before ranking", async () => {
    const ladder = await openLadder();
    const ranking = await ladder.submit(ladder.player("ranking"), { by: "ranking" });
    await ladder.runUntil(ranking, "ranking");
    const duelling = await ladder.submit(ladder.player("duelling"), { by: "duelling" });
    await ladder.runUntil(duelling, "gate");
    await ladder.submit(ladder.player("new"), { by: "new" });

    const handedOut = [];
    for (let step = 0; step < 4; step++) {
      await ladder.held.at(-1).finish();
      handedOut.push(`${authorOf(ladder.held.at(-1))} ${ladder.held.at(-1).job.kind}`);
    }
    expect(handedOut.slice(0, 2)).toEqual(["new build", "new match"]);
    expect(handedOut.filter((job) => /ranking|house/.test(job))).toEqual([]);
  });

  test("a player who floods the queue does not hold up another", async () => {
    const ladder = await openIdleLadder();
    const flooder = ladder.player("flooder");
    for (let n = 0; n < 20; n++) await ladder.submit(flooder, { by: "flooder", breaks: `${n}` });
    await ladder.submit(ladder.player("patient"), { by: "patient" });
    await ladder.held[0].finish();
    expect(authorOf(ladder.held.at(-1))).toBe("patient");
  });

  test("one player's builds take one place while another's duel waits", async () => {
    const ladder = await openIdleLadder();
    const duelling = await ladder.submit(ladder.player("duelling"), { by: "duelling", score: 5 });
    await ladder.runUntil(duelling, "gate");
    const flooder = ladder.player("flooder");
    for (let n = 0; n < 5; n++) await ladder.submit(flooder, { by: "flooder", n });
    for (let step = 0; step < 4; step++) {
      await ladder.held.find((job) => authorOf(job) === "duelling").finish();
    }
    expect(ladder.held.map(authorOf)).toEqual(["flooder", "duelling"]);
  });

  test("a bot whose build was dear is checked before any that came after it", async () => {
    const ladder = await openIdleLadder();
    for (const by of ["dear", "second", "third", "fourth"])
      await ladder.submit(ladder.player(by), { by });
    await ladder.held[0].finish({ status: "built", cpuMs: 60_000 });
    expect(ladder.held.map((held) => `${authorOf(held)} ${held.job.kind}`)).toEqual([
      "second build",
      "dear match",
    ]);
  });

  test("a flood's bots join the line one by one, behind those that wait already", async () => {
    const ladder = await openIdleLadder();
    const flooder = ladder.player("flooder");
    for (let n = 0; n < 9; n++) await ladder.submit(flooder, { by: "flooder", breaks: `${n}` });
    for (const by of ["a", "b", "c"]) await ladder.submit(ladder.player(by), { by, breaks: by });
    const order = [];
    while (ladder.held.length > 0) {
      order.push(authorOf(ladder.held[0]));
      await ladder.held[0].finish();
    }
    expect(order.slice(-5)).toEqual(Array(5).fill("flooder"));
  });

  test("slow builds stop counting as jobs, and a player has two at most", async () => {
    const ladder = await openIdleLadder();
    const slow = ladder.player("slow");
    for (let n = 0; n < 3; n++) await ladder.submit(slow, { by: "slow", n });
    for (const by of ["a", "b"]) await ladder.submit(ladder.player(by), { by });
    await expect.poll(() => ladder.held.length, { timeout: 60_000 }).toBe(4);
    expect(ladder.held.map(authorOf)).toEqual(["slow", "slow", "a", "b"]);
  });

  test("within a class, the player with the least recent CPU time goes first", async () => {
    const ladder = await openIdleLadder();
    const early = await ladder.submit(ladder.player("early"), { by: "early", score: 5 });
    await ladder.run(() => ladder.report(early).place?.matches === 20);
    const late = await ladder.submit(ladder.player("late"), { by: "late", score: 5 });
    await ladder.runUntil(late, "gate");
    await ladder.run(() => ladder.report(late).place.matches === 2);
    const before = ladder.report(early).place.matches;
    await ladder.run(() => ladder.report(late).place.matches === 12);
    expect(ladder.report(early).place.matches).toBe(before);
  });
});

describe("our own failures", () => {
  async function fail(ladder, times) {
    const { job } = ladder.held[0];
    for (let attempt = 0; attempt < times; attempt++) {
      const held = await vi.waitUntil(() => ladder.held.find((it) => it.job === job), 60_000);
      await held.finish(LOST);
    }
    return job;
  }

  test("a lost match is played again, and costs the bot nothing", async () => {
    const ladder = await openIdleLadder();
    const id = await ladder.submit(ladder.player("ada"), { score: 9 });
    await ladder.runUntil(id, "gate");
    const job = await fail(ladder, 2);
    await vi.waitUntil(() => ladder.held.some((it) => it.job === job), 60_000);
    await ladder.run();
    expect(ladder.report(id).gates[0]).toMatchObject({ verdict: "passed", wins: 10, losses: 0 });
    expect(ladder.core.listFailures(ORGANISER)).toEqual([]);
  });

  test.each([
    ["build", "building"],
    ["match", "gate"],
  ])("a %s that fails three times waits for the organiser's retry", async (kind, stage) => {
    const ladder = await openIdleLadder();
    const id = await ladder.submit(ladder.player("ada"), { score: 1 });
    await ladder.runUntil(id, stage);
    await fail(ladder, 3);
    await ladder.run();
    expect(ladder.report(id)).toMatchObject({ stage, isHeld: true });
    expect(ladder.core.listFailures(ORGANISER)).toMatchObject([
      { kind, submissionId: id, message: LOST.message },
    ]);

    expect(ladder.core.retryFailures(ladder.player("teacher", true))).toBe(1);
    await ladder.run();
    expect(ladder.report(id)).toMatchObject({ status: "ranked", isHeld: false });
  });

  test.each(["building", "checking", "gate", "ranking"])(
    "a bot that was %s when the server stopped carries on after a restart",
    async (stage) => {
      const first = await openIdleLadder();
      const id = await first.submit(first.player("ada"), { score: 1 });
      await first.runUntil(id, stage);
      await first.core.close();
      const second = await openIdleLadder({ dataFolder: first.dataFolder });
      expect(second.report(id)).toMatchObject({ status: "ranked", place: { matches: 70 } });
    },
  );

  test("a second server on the same data folder is refused", async () => {
    const { dataFolder } = await openLadder();
    await expect(openLadder({ dataFolder })).rejects.toThrow(/already using/);
  });

  test("a database from a newer version is refused", async () => {
    const { core, sqlite, dataFolder } = await openLadder();
    await core.close();
    sqlite.exec("insert into __drizzle_migrations (hash, created_at) values ('next', 9e15)");
    await expect(openLadder({ dataFolder })).rejects.toThrow(/newer botladder/);
  });
});

describe("without a sandbox", () => {
  test("a player's bot is refused with the reason, and an organiser's runs", async () => {
    const ladder = await openIdleLadder({ protection: "trusted-only" });
    await expect(ladder.submit(ladder.player("ada"), {})).rejects.toThrow(
      /no sandbox.*bubblewrap is missing\. Install it\..*--no-sandbox/,
    );
    const id = await ladder.submit(ladder.player("teacher", true), {});
    await ladder.run();
    expect(ladder.report(id).status).toBe("ranked");
  });

  test("players' bots that were accepted earlier are neither built, played nor met", async () => {
    const first = await openIdleLadder();
    for (const stage of ["ranked", "ranking", "gate", "queued"]) {
      await first.runUntil(await first.submit(first.player(stage), { by: "player" }), stage);
    }
    await first.core.close();

    const second = await openLadder({ dataFolder: first.dataFolder, protection: "trusted-only" });
    const id = await second.submit(second.player("teacher", true), {});
    const authors = new Set();
    await second.run(() => {
      for (const job of second.held) authors.add(authorOf(job));
    });
    expect(second.report(id).status).toBe("ranked");
    expect(authors).toEqual(new Set(["house"]));
  });
});
