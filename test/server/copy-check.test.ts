import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { describe, expect, test, vi } from "vitest";
import yauzl from "yauzl";
import { rankEntrants } from "@/server/copies/ranking";
import { givenPhrases } from "@/similarity";
import { renamed, SAMPLES, starterOf } from "../similarity/class";
import { asContest, enter, inHours, NO_PASSWORD, openContest } from "../support/contest";
import { ladderIdOf, storeBot, storeOf, storeTeam } from "../support/stored-bots";

const [ADA, BOB] = ["ada", "bob"].map((author) => SAMPLES.python[author].functions);

async function checked({ api, slug: ladder }, withEarlier = false) {
  await api.copies.start({ ladder, withEarlier });
  const isOver = async () => (await api.copies.check({ ladder })).status !== "running";
  await vi.waitUntil(isOver, { timeout: 4 * 60_000 });
  return api.copies.check({ ladder });
}

const nameOf = ({ player, version }) => `${player.name} ${version}`;
const suspects = ({ pairs }) =>
  pairs
    .filter(({ similarity }) => similarity > 0.5)
    .map(({ a, b }) => `${nameOf(a)}, ${nameOf(b)}`);

describe("the copy check", () => {
  test("finds a copy among old versions, shows it, and forgets it with its source", async () => {
    const contest = await openContest();
    const { api, slug: ladder } = contest;
    const [ada, bob, eve] = ["ada", "bob", "eve"].map((name) => contest.player(name));
    const starter = starterOf("py", contest.game.id);
    for (const player of [ada, bob, eve]) storeBot(contest, player, starter);
    const a = storeBot(contest, ada, starter + ADA);
    storeBot(contest, bob, starter + BOB);
    const b = storeBot(contest, eve, renamed(ADA));
    storeBot(contest, eve, "print(1)");
    expect((await api.copies.check({ ladder })).status).toBe("not-run");

    const check = await checked(contest);
    expect(check).toMatchObject({ status: "done", entrants: 3, versions: 7, skipped: 0, cut: 0 });
    expect(suspects(check)).toEqual(["ada 2, eve 2"]);
    const pair = await api.copies.pair({ ladder, a, b });
    expect(pair).toMatchObject(check.pairs[0]);
    expect(pair.passages[0].a.match).toContain("frontier.append(step)");

    await contest.core.deleteAccount(eve, NO_PASSWORD);
    expect(suspects(await api.copies.check({ ladder }))).toEqual([]);
    await expect(api.copies.pair({ ladder, a, b })).rejects.toThrow("its source is erased");
  });

  test("takes in earlier contests if asked, but nobody's own or their team's work", async () => {
    const old = await openContest({ startsAt: inHours(-5) });
    const dates = { startsAt: inHours(-1).toJSON(), endsAt: inHours(1).toJSON() };
    const made = await old.api.contests.create({ name: "New", game: old.game.id, ...dates });
    const contest = asContest(old, old.teacher, made.ladder);
    const [ada, bob, cy, eve] = ["ada", "bob", "cy", "eve"].map((name) => old.player(name));
    const oldBot = storeBot(old, ada, ADA);
    storeBot(old, cy, renamed(ADA));
    storeBot(old, storeTeam(old, "Owls", [bob]), BOB);
    const newBot = storeBot(contest, ada, ADA);
    storeBot(contest, bob, BOB);
    storeBot(contest, eve, "print(1)");

    expect(suspects(await checked(contest))).toEqual([]);
    const check = await checked(contest, true);
    expect(suspects(check)).toEqual(["ada 1, cy 1"]);
    expect(check.pairs[0].b.contest).toEqual({ ladder: old.slug, name: "Spring Cup" });
    await expect(old.api.copies.pair({ ladder: old.slug, a: oldBot, b: newBot })).rejects.toThrow(
      "is not in this contest",
    );
  });

  test("spares a player who brings their own code to a team, but not one who takes a team's away", async () => {
    const contest = await openContest({ teamSize: 3 });
    const { core, teacher, slug: ladder } = contest;
    const [ada, bob, eve] = ["ada", "bob", "eve"].map((name) => contest.player(name));
    async function moveAndSend(player, team) {
      await core.joinContest(player, { ladder });
      core.moveToTeam(teacher, { ladder, playerId: player.id, team });
      storeBot(contest, core.ownTeam(player, ladder).team, ADA);
    }
    await moveAndSend(ada, "Solo");
    await moveAndSend(bob, "Owls");
    for (const player of [ada, eve]) await moveAndSend(player, "Owls");
    expect(suspects(await checked(contest))).toEqual([]);
    await moveAndSend(eve, "Magpies");
    expect(suspects(await checked(contest))).toContain("Owls 3, Magpies 1");
    const { index } = await unzipped(await opened(contest));
    expect(index.map(({ entrant }) => entrant)).toEqual(["Owls", "Magpies"]);
  });

  test("runs once at a time", async () => {
    const { core, teacher, slug: ladder } = await openContest();
    const start = () => core.startCopyCheck(teacher, { ladder, withEarlier: false });
    start();
    expect(start).toThrow("is running");
  });

  test("at its limit, it has read everyone's newest version", async () => {
    const contest = await openContest();
    for (const player of [contest.player("ada"), contest.player("eve")]) {
      for (const text of [BOB, BOB, ADA]) storeBot(contest, player, text);
    }
    const budget = { bytes: 2 * ADA.length, fingerprints: 1e6 };
    const store = storeOf(contest.sqlite);
    const ranking = rankEntrants(store, [ladderIdOf(contest)], givenPhrases([]), budget);
    expect(ranking).toMatchObject({ versions: 2, skipped: 4, pairs: [{ similarity: 1 }] });
  });
});

async function unzipped(stream) {
  const zip = await yauzl.fromBufferPromise(await buffer(stream));
  const files = {};
  for await (const entry of zip.eachEntry()) {
    files[entry.fileName] = String(await buffer(await zip.openReadStreamPromise(entry)));
  }
  const { "index.csv": index, ...sources } = files;
  return { sources, index: parse(index, { bom: true, columns: true }) };
}

async function opened({ api, slug }, versions = undefined) {
  return (await api.copies.sources({ ladder: slug, versions })).open();
}

describe("the zip of sources", () => {
  test("holds the bot that counts, or else the last try, or every version", async () => {
    const contest = await openContest();
    const { ada } = await enter(contest, { ada: 1 });
    await contest.submit(ada, { breaks: "no" });
    await contest.submit(contest.player("bob"), { breaks: "never" });
    await contest.run();

    const counted = await unzipped(await opened(contest));
    expect(Object.values(counted.sources)).toEqual(['{"score":1}', '{"breaks":"never"}']);
    expect(counted.index).toMatchObject([
      { folder: "ada", entrant: "ada", version: "1", sender: "ada", counts: "yes" },
      { folder: "bob", counts: "no" },
    ]);
    const all = await unzipped(await opened(contest, "all"));
    expect(all.index.map(({ folder }) => folder)).toEqual(["ada/v1", "ada/v2", "bob/v1"]);
    expect(Object.keys(all.sources)).toHaveLength(3);
  });

  test("names a team's members and sender, and keeps awkward names apart", async () => {
    const contest = await openContest();
    const [ada, bob] = ["ada", "bob"].map((name) => contest.player(name));
    const files = { "Bot.py": "1", "bot.py": "2", "aux.py": "" };
    storeBot(contest, storeTeam(contest, "=../Owls", [ada, bob]), files, { senderId: bob.id });
    storeBot(contest, contest.player("Index.csv"), "3");

    const { sources, index } = await unzipped(await opened(contest));
    expect(sources).toEqual({
      "=.._Owls/Bot.py": "1",
      "=.._Owls/_aux.py": "",
      "=.._Owls/bot-2.py": "2",
      "Index-2.csv/bot.py": "3",
    });
    expect(index[0]).toMatchObject({
      entrant: "'=../Owls",
      members: "ada (ADA); bob (BOB)",
      sender: "bob",
      renamed: "aux.py → _aux.py; bot.py → bot-2.py",
    });
  });

  test("is read as it is sent, and leaves out a source that is erased meanwhile", async () => {
    const contest = await openContest();
    const [ada, eve] = ["ada", "eve"].map((name) => contest.player(name));
    storeBot(contest, ada, { "bot.py": "1", "weights.bin": randomBytes(4 << 20) });
    storeBot(contest, eve, "2");
    const stream = await opened(contest);
    await contest.core.deleteAccount(eve, NO_PASSWORD);

    const { sources, index } = await unzipped(stream);
    expect(Object.keys(sources)).toEqual(["ada/bot.py", "ada/weights.bin"]);
    expect(index).toHaveLength(1);
  });
});
