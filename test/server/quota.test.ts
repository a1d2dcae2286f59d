import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import { range } from "@/engine";
import { formatBytes } from "@/runner/reading/limits";
import { folderOf, inDatabase, rowCounts } from "../releases/released";
import { apiOf } from "../support/api";
import { run } from "../support/botladder-command";
import { markContest } from "../support/busy-contest";
import { exported, NO_PASSWORD, openContest, skipHours } from "../support/contest";
import { openLadder } from "../support/cranked-ladder";
import { zipOf } from "../support/zips";

const KB = 1024;

/** A bot of exactly so many kilobytes. */
function botOf(kilobytes, name, more = {}) {
  const bot = { score: 1, name, ...more, padding: "" };
  return { ...bot, padding: "x".repeat(kilobytes * KB - JSON.stringify(bot).length) };
}

/** A contest on a site whose quota is 1 MB. */
async function openSmallSite() {
  const site = await openContest();
  const { core, address, sqlite } = site;
  core.setQuota(site.teacher, 1);
  const ada = site.player("ada");
  return {
    ...site,
    ada,
    used: (player = ada) => core.ownStorage(player).usedBytes / KB,
    erase: async (id, player = ada) => core.eraseSource(player, id),
    count: (table) => sqlite.prepare(`select count(*) from ${table}`).pluck().get(),
    draft: (bot, opponent = "boss", player = ada) => {
      const source = JSON.stringify(bot);
      return core.startTest(player, { ...address, language: "python", source, opponent, seat: 0 });
    },
    async play(bot, player = ada, more = {}) {
      const id = await site.submit(player, bot, more);
      await site.run();
      return id;
    },
  };
}

describe("the quota", () => {
  test("counts each source once, over all ladders and drafts, to the last byte", async () => {
    const { core, ada, play, draft, used, count } = await openSmallSite();
    const first = await play(botOf(600, "a"));
    await play(botOf(600, "a"), ada, { ladder: undefined });
    await draft(botOf(600, "a"));
    await play(botOf(424, "b"));
    await core.resubmit(ada, first);
    expect(used()).toBe(1024);

    const before = ["sources", "source_files", "submissions", "holdings"].map(count);
    await expect(play({ score: 2 })).rejects.toMatchObject({
      code: "forbidden",
      page: "/account#storage",
      message: expect.stringMatching(/takes 1 KB.* used 1 MB of .* 1 MB.* erase the sources/),
    });
    await expect(draft({ score: 2 })).rejects.toThrow("quota");
    expect(["sources", "source_files", "submissions", "holdings"].map(count)).toEqual(before);
  });

  test("lets no upload slip past beside another", async () => {
    const { ada, submit, used } = await openSmallSite();
    const sent = await Promise.allSettled(range(8).map((n) => submit(ada, botOf(300, `${n}`))));
    expect(sent.filter(({ status }) => status === "fulfilled")).toHaveLength(3);
    expect(used()).toBe(900);
  });

  test("counts empty files, and says so when no erasing could make a bot fit", async () => {
    const { core, ada, address, used } = await openSmallSite();
    const send = async (files) => {
      const base64 = (await zipOf({ "main.py": "{}", ...files })).toString("base64");
      return core.submit(ada, { ...address, file: { name: "bot.zip", base64 } });
    };
    await expect(send({ "weights.txt": "1".repeat(2048 * KB) })).rejects.toThrow(
      "takes 2 MB, which is more than all of your storage quota of 1 MB",
    );
    await send({ "z1.txt": "", "z2.txt": "" });
    expect(used()).toBe(3);
  });

  test("takes the oldest finished drafts for room, and none for a bot that is refused", async () => {
    const { core, ada, address, play, draft, run, used } = await openSmallSite();
    const ids = [];
    for (const name of ["a", "b", "c"]) ids.unshift((await draft(botOf(300, name))).id);
    await run();
    const kept = () => core.listTests(ada, address).map(({ id }) => id);
    await play(botOf(400, "d"));
    expect([kept(), used()]).toEqual([ids.slice(0, 2), 1000]);
    await expect(play(botOf(700, "e"))).rejects.toThrow("quota");
    expect([kept(), used()]).toEqual([ids.slice(0, 2), 1000]);
    const { id } = await draft(botOf(600, "f"));
    expect([kept(), used()]).toEqual([[id], 1000]);
  });

  test("lets drafts that wait stand in a test's way, but not in a submission's", async () => {
    const { ada, submit, draft } = await openSmallSite();
    await draft(botOf(900, "a"));
    await expect(draft(botOf(900, "b"))).rejects.toThrow("quota");
    await submit(ada, botOf(900, "b"));
    await expect(submit(ada, botOf(900, "c"))).rejects.toThrow("quota");
  });

  test("gives back the room of expired drafts and of a deleted account", async () => {
    const { core, ada, play, draft, tick, used, count } = await openSmallSite();
    await play(botOf(100, "a"));
    for (const name of ["a", "b"]) await draft(botOf(100, name));
    await tick();
    expect(core.ownStorage(ada)).toMatchObject({ usedBytes: 200 * KB, draftBytes: 100 * KB });
    skipHours(31 * 24);
    await tick();
    expect(used()).toBe(100);
    await core.deleteAccount(ada, NO_PASSWORD);
    expect([count("holdings"), (await core.diskUse()).players]).toEqual([0, []]);
  });

  test("is set in the console and by a command, within limits", async () => {
    const { core, api, ada, dataFolder } = await openSmallSite();
    await api.console.setQuota({ megabytes: 2000 });
    expect(core.listActions()[0].text).toBe("set each player's storage quota to 2,000 MB");
    await expect(api.console.setQuota({ megabytes: 0 })).rejects.toThrow("at least 1");
    const quota = (...flags) => run(["admin", "quota", "--data", dataFolder, ...flags]);
    expect((await quota()).stdout).toBe("Each player may keep 2,000 MB of sources.\n");
    expect((await quota("--megabytes", "3", "--json")).stdout).toBe('{"megabytes":3}\n');
    expect(core.ownStorage(ada).quotaBytes).toBe(3 * KB * KB);
    expect((await quota("--megabytes", "1.5")).stderr).toContain("from 1 to 1000000");
  });

  test("takes nothing from a released database whose player is over it", async () => {
    const dataFolder = folderOf("0.1.0");
    const bot = inDatabase(dataFolder, (sqlite) => {
      sqlite.exec(`
        insert into settings values ('quota-megabytes', '1');
        insert into sources values ('large', 'python', 'bot.py');
        insert into source_files values ('large', 'bot.py', zeroblob(3 << 20))`);
      const insert = `insert into submissions
        (ladder_id, player_id, version, source_hash, league, stage, created_at)
        select ladder_id, player_id, 100, 'large', league, 'rejected', 0 from submissions where id = 43
        returning *`;
      return sqlite.prepare(insert).get();
    });
    const before = rowCounts(dataFolder);
    const { core, game } = await openLadder({ dataFolder, workers: 0 });
    for (const table of ["sources", "source_files", "submissions", "tests"]) {
      expect(rowCounts(dataFolder)[table]).toBeGreaterThanOrEqual(before[table]);
    }
    const owner = { id: bot.player_id };
    const send = () => core.submit(owner, { game: game.id, language: "python", source: "{}" });
    await expect(send()).rejects.toThrow("used 3 MB of your storage quota of 1 MB");
    expect((await core.eraseSource(owner, bot.id)).freedBytes).toBe(3 * KB * KB);
    await send();
  });
});

describe("erasing a source", () => {
  test("makes room, and leaves results, replays and another player's copy", async () => {
    const site = await openSmallSite();
    const { core, ada, play, draft, erase, used, report } = site;
    const bob = site.player("bob");
    const his = await play(botOf(600, "a"), bob);
    await draft(botOf(600, "a"));
    const old = [await play(botOf(600, "a")), await play(botOf(600, "a"))];
    await play(botOf(300, "b"));
    const matches = core.listMatches(ada, { submissionId: old[0], limit: 100 }).matches;
    const record = () => [
      report(old[0]).place,
      core.listMatches(ada, { submissionId: old[0], limit: 100 }).matches,
      core.readReplay(ada, matches[0].id),
    ];
    const before = record();

    expect(await erase(old[0])).toEqual({ submissionIds: old.toReversed(), freedBytes: 600 * KB });
    expect(await erase(old[1])).toEqual({ submissionIds: [], freedBytes: 0 });
    expect(record()).toEqual(before);
    expect(report(old[0])).toMatchObject({ isErased: true, language: "python" });
    expect([used(), used(bob)]).toEqual([300, 600]);
    expect((await core.submissionSource(bob, his)).files[0].bytes).toBe(600 * KB);
    await play(botOf(700, "c"));
  });

  test("leaves nothing that reads, offers or runs it", async () => {
    const { core, ada, address, play, draft, erase, report, sqlite } = await openSmallSite();
    const broken = await play({ breaks: "secret" });
    const old = await play({ score: 1, note: "secret" });
    const active = await play({ score: 1, faultsOn: [1] });
    expect(report(active, ada).faults.soundVersion.id).toBe(old);
    const refusal = "The source of version 2 has been erased.";
    const begun = [draft({}, old), core.resubmit(ada, old)].map((request) =>
      expect(request).rejects.toThrow(refusal),
    );
    await Promise.all([erase(old), erase(broken), ...begun]);

    const { submissions, comparisons } = apiOf(core, ada);
    for (const attempt of [
      () => draft({}, old),
      () => submissions.source({ id: old }),
      () => submissions.resubmit({ id: old }),
      () => comparisons.start({ newId: active, oldId: old }),
    ]) {
      await expect(attempt()).rejects.toThrow(refusal);
    }
    expect(report(active, ada).faults.soundVersion).toBeNull();
    expect(core.listOpponents(ada, address).myVersions).toMatchObject([{ submissionId: active }]);
    expect(JSON.stringify(await core.exportOwnData(ada))).not.toContain("secret");
    expect(report(broken, ada).buildLog).toBeNull();
    const secrets =
      "select count(*) from source_files where instr(content, cast('secret' as blob))";
    expect(sqlite.prepare(secrets).pluck().get()).toBe(0);
  });

  test("waits for whatever is yet to run it", async () => {
    const site = await openSmallSite();
    const { core, ada, teacher, slug, play, submit, draft, erase, run } = site;
    const refused = (id, words) => expect(erase(id)).rejects.toThrow(words);
    const bob = site.player("bob");
    await play({ score: 2 }, bob);
    const old = await play({ score: 1 });
    await refused(old, `Version 1 on ${slug} has this source, and is your active bot.`);
    const active = await submit(ada, { score: 3 });
    await refused(active, "still being built or checked");
    core.setEntryStatus(teacher, { ladder: slug, playerId: ada.id, status: "withdrawn" });
    await refused(active, "if your entry is put back");
    core.setEntryStatus(teacher, { ladder: slug, playerId: ada.id, status: "competing" });
    await run();

    await draft({}, old, bob);
    await refused(old, "in a match that has not been played");
    await run();
    await draft({ score: 1 });
    await refused(old, "A test of yours");
    await run();
    const comparison = await core.startComparison(ada, { newId: active, oldId: old });
    await refused(old, "in a comparison or a tournament");
    core.stopComparison(ada, comparison.id);
    expect((await erase(old)).submissionIds).toEqual([old]);
  });

  test("waits for a tournament and a freeze, and leaves a boss that was copied from it", async () => {
    const site = await openSmallSite();
    const { core, ada, teacher, slug, play, submit, erase, sqlite } = site;
    await play({ score: 2 }, site.player("bob"));
    const old = await play({ score: 9, note: "copied" });
    core.addLeague(teacher, { ladder: slug, submissionId: old, bossName: "Warden" });
    await site.run();
    core.setFrozen(teacher, slug, true);
    const cup = { ladder: slug, name: "Cup", format: "swiss", bestOf: 100, entrants: 2 };
    const { id } = core.createTournament(teacher, cup);
    await submit(ada, { score: 3 });
    await site.runUntil(old, "replaced");
    await expect(erase(old)).rejects.toThrow("frozen board");
    core.setFrozen(teacher, slug, false);
    await expect(erase(old)).rejects.toThrow("in a comparison or a tournament");
    core.stopTournament(teacher, id);
    await erase(old);

    const boss = "select submissions.id from submissions join players on player_id = players.id";
    const bossId = sqlite.prepare(`${boss} where is_copy`).pluck().get();
    expect((await core.submissionSource(teacher, bossId)).files[0].text).toContain("copied");
    await site.run();
    expect(core.listFailures(teacher)).toEqual([]);
  });

  test("in bulk spares the latest versions, and the bot that a teacher marks", async () => {
    const site = await openSmallSite();
    const { core, ada, teacher, play, submit } = site;
    const marked = await play({ score: 9 });
    const broken = [];
    for (const n of range(25)) broken.unshift(await submit(ada, { breaks: `${n}` }));
    await site.run();
    expect(core.ownStorage(ada)).toMatchObject({ usedBytes: 26 * KB, erasableBytes: 25 * KB });
    expect(await core.eraseOldSources(ada, 2)).toEqual({
      submissionIds: broken.slice(2),
      freedBytes: 23 * KB,
    });
    await markContest(site);
    const marks = exported(site, "marks");
    expect((await core.eraseOldSources(ada, 0)).submissionIds).toEqual(broken.slice(0, 2));
    expect(exported(site, "marks")).toEqual(marks);
    expect((await core.submissionSource(teacher, marked)).files[0].text).toBe('{"score":9}');
  });
});

test("the console shows the disk's use, and who stores most", async () => {
  const site = await openSmallSite();
  await site.play(botOf(10, "a"));
  await site.play(botOf(20, "b"), site.player("bob"));
  for (const [folder, kilobytes] of Object.entries({ "builds/one/source": 300, backups: 900 })) {
    fs.mkdirSync(path.join(site.dataFolder, folder), { recursive: true });
    fs.writeFileSync(path.join(site.dataFolder, folder, "file"), randomBytes(kilobytes * KB));
  }
  const isMeasured = (use) => use.buildBytes !== null && use.backupBytes !== null && use;
  const use = await vi.waitUntil(() => site.api.console.disk().then(isMeasured), 120_000);
  expect(use.players.map(({ player, bytes }) => [player.name, bytes / KB])).toEqual([
    ["bob", 20],
    ["ada", 10],
  ]);
  expect([use.buildBytes, use.backupBytes].map((it) => Math.floor(it / 300 / KB))).toEqual([1, 3]);
  expect(use.databaseBytes).toBeGreaterThan(30 * KB);
  expect(use.freeBytes).toBeGreaterThan(0);
});

test.each([
  [0, "0 KB"],
  [1536, "1.5 KB"],
  [2 ** 30 - 2 ** 17, "1,023.9 MB"],
  [2 ** 30, "1 GB"],
])("%d bytes read as %s", (bytes, text) => expect(formatBytes(bytes)).toBe(text));
