import { expect, test } from "vitest";
import { ANNOUNCEMENT_LIMITS } from "@/api/announcement-limits";
import { range } from "@/engine";
import { apiOf } from "../support/api";
import { inHours, openContest } from "../support/contest";

async function openBoard() {
  const contest = await openContest();
  const { api, core, slug: ladder } = contest;
  const visitor = apiOf(core, null);
  return {
    ...contest,
    visitor,
    post: (text) => api.announcements.post({ ladder, text }),
    remove: (id) => api.announcements.remove({ ladder, id }),
    texts: async () => (await visitor.announcements.list({ ladder })).map(({ text }) => text),
  };
}

test("anyone who sees a contest reads its announcements, the newest first", async () => {
  const { post, remove, texts, visitor, slug: ladder } = await openBoard();
  const bulletin = () => visitor.announcements.bulletin({ ladder });
  expect(await bulletin()).toEqual({ newest: null, total: 0 });
  await post("  Welcome\r\n\t<b>all</b> ");
  const { id } = await post("Pizza at six");
  expect(await texts()).toEqual(["Pizza at six", "Welcome\n\t<b>all</b>"]);
  expect(await bulletin()).toMatchObject({ newest: { id, text: "Pizza at six" }, total: 2 });
  expect((await visitor.contests.get({ ladder })).contest.bulletin).toEqual(await bulletin());

  await remove(id);
  expect(await bulletin()).toMatchObject({ newest: { id: id - 1 }, total: 1 });
  await expect(remove(id)).rejects.toThrow(`no announcement ${id}, or it has been removed`);
});

test("posting and removing are logged", async () => {
  const { post, remove, api } = await openBoard();
  await remove((await post("Pizza\nat six")).id);
  expect((await api.console.actions({})).slice(0, 2)).toMatchObject([
    { text: 'removed the announcement "Pizza\\nat six" from “Spring Cup”' },
    { text: 'announced "Pizza\\nat six" in “Spring Cup”', organiser: { name: "teacher" } },
  ]);
});

test("an announcement belongs to one contest, and a standing ladder has none", async () => {
  const { post, texts, api, game } = await openBoard();
  const { id } = await post("Pizza at six");
  const dates = { startsAt: inHours(1).toJSON(), endsAt: inHours(2).toJSON() };
  const { ladder } = await api.contests.create({ name: "Other", game: game.id, ...dates });
  expect(await api.announcements.list({ ladder })).toEqual([]);
  await expect(api.announcements.remove({ ladder, id })).rejects.toThrow("no announcement");
  expect(await texts()).toEqual(["Pizza at six"]);
  const onStanding = api.announcements.post({ ladder: game.id, text: "Hello" });
  await expect(onStanding).rejects.toThrow("is a game, not a contest");
});

test("bad text is refused with the cause, and the limit counts characters", async () => {
  const { post, texts } = await openBoard();
  for (const [text, message] of [
    [" \n", "An announcement needs some text."],
    ["x".repeat(1001), "An announcement has at most 1,000 characters, not 1,001."],
    ["x".repeat(2 ** 20), "An announcement has at most 1,000 characters."],
    ["a\u001b[2J", "This one has U+001B."],
  ]) {
    await expect(post(text)).rejects.toThrow(message);
  }
  const longest = "😀".repeat(ANNOUNCEMENT_LIMITS.length);
  await post(longest);
  expect(await texts()).toEqual([longest]);
});

test("a full contest takes no more until one is removed, and logs no refused one", async () => {
  const { post, remove, texts, api } = await openBoard();
  const { id } = await post("The first");
  for (const n of range(ANNOUNCEMENT_LIMITS.count - 1)) await post(`Number ${n}`);
  await expect(post("Too many")).rejects.toThrow("at most 100 announcements. Remove an old one");
  expect(JSON.stringify(await api.console.actions({}))).not.toContain("Too many");
  expect(await texts()).toHaveLength(ANNOUNCEMENT_LIMITS.count);
  await remove(id);
  await post("Room again");
  expect((await texts())[0]).toBe("Room again");
});
