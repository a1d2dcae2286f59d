import { expect, test } from "vitest";
import { GAMES } from "@/games";
import { addPlayer } from "@/server/accounts/add-player";
import { openAsGuest } from "@/server/data-folder";
import { enter, openContest } from "../support/contest";
import { openLadder } from "../support/cranked-ladder";
import { folderWith } from "../support/folder-with";

const CREDENTIALS = { password: "correct horse", address: "here" };
const BOT_NAMES = GAMES.flatMap(({ houseBots }) => houseBots.map(({ name }) => name));
const [BOSS] = BOT_NAMES;

test("`admin` adds no player under any game's bot's name, even before a first start", ({
  onTestFinished,
}) => {
  const store = openAsGuest(folderWith());
  onTestFinished(() => store.close());
  const add = (name) => addPlayer(store, { name, isOrganiser: false, url: "http://localhost" });
  for (const name of BOT_NAMES) expect(() => add(name)).toThrow("kept for a boss or house bot");
  expect(add(`${BOSS} fan`).name).toBe(`${BOSS} fan`);
});

test("nobody registers as a boss, a copied boss or a deleted player, in any case or spacing", async () => {
  const contest = await openContest();
  const { core, teacher, slug } = contest;
  const { ada } = await enter(contest, { ada: 9 });
  core.addLeague(teacher, { ladder: slug, submissionId: ada.bot, bossName: "Old Warden" });
  for (const name of [BOSS, "Old Warden", "Deleted player"]) {
    const spellings = [name, name.toUpperCase(), name.replace(" ", ""), [...name].join(" ")];
    for (const spelling of spellings) {
      await expect(core.register({ ...CREDENTIALS, name: spelling })).rejects.toThrow(
        "is kept for",
      );
    }
  }
});

test("a roster is refused by the row that has such a name, unless that is an account's", async () => {
  const { api, slug, player } = await openContest();
  const file = { ladder: slug, base64: btoa(`name\nada\n${BOSS}\n`), siteUrl: "http://localhost" };
  await expect(api.contests.previewRoster(file)).rejects.toThrow(/^Row 3: .* is kept for/);
  await expect(api.contests.importRoster(file)).rejects.toThrow(/^Row 3: .* is kept for/);
  player(BOSS);
  expect((await api.contests.importRoster(file)).players).toMatchObject([
    { name: "ada", hasAccount: false },
    { name: BOSS, hasAccount: true },
  ]);
});

test("a release whose new house bot has a player's name starts, and the player signs in", async () => {
  const [game] = GAMES;
  const { name } = game.houseBots.at(-1);
  const earlier = await openLadder({ game: { ...game, houseBots: game.houseBots.slice(0, -1) } });
  await earlier.core.register({ ...CREDENTIALS, name: "ada" });
  earlier.sqlite
    .prepare("update players set name = ?, name_key = ? where name = 'ada'")
    .run(name, name);
  await earlier.core.close();

  const { core, sqlite } = await openLadder({ dataFolder: earlier.dataFolder });
  expect(await core.signIn({ ...CREDENTIALS, name })).toMatchObject({ name, hasPassword: true });
  const namesakes = sqlite.prepare("select house_game from players where name = ? order by id");
  expect(namesakes.pluck().all(name)).toEqual([null, game.id]);
});
