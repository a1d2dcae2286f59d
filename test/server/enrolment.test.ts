import { describe, expect, test } from "vitest";
import { apiOf } from "../support/api";
import { inHours, openContest } from "../support/contest";

const siteUrl = "https://class.example";
const tokenOf = ({ signInLink }) => signInLink.replace(`${siteUrl}/link/`, "");

async function openClass() {
  const contest = await openContest();
  const { contests } = contest.api;
  const file = (text, more) => ({ ladder: contest.slug, base64: btoa(text), siteUrl, ...more });
  return {
    ...contest,
    enrol: async (text, more = {}) => (await contests.importRoster(file(text, more))).players,
    warningsFor: async (text) =>
      (await contests.previewRoster(file(text))).map(({ warnings }) => warnings?.join()),
  };
}

describe("sign-in links", () => {
  const ROSTER = "name,id\nada,1\nbob,2\n";

  test("importing again gives one to each who has never signed in, and spoils no slip", async () => {
    const { core, enrol } = await openClass();
    const [ada, bob] = await enrol(ROSTER);
    core.signInWithLink(tokenOf(ada));
    const again = await enrol(ROSTER);
    expect(again.map(({ signInLink }) => signInLink)).toEqual([null, expect.any(String)]);
    expect(core.signInWithLink(tokenOf(bob)).name).toBe("bob");
    expect(() => core.signInWithLink(tokenOf(again[1]))).toThrow("has been used");
  });

  test("an account that no roster made gets none, though it has no password", async () => {
    const { player, enrol } = await openClass();
    player("ada");
    expect((await enrol(ROSTER))[0].signInLink).toBeNull();
  });

  test("they can be issued again without the file, in place of the old ones", async () => {
    const { core, api, slug, enrol } = await openClass();
    const [ada, bob] = await enrol(ROSTER);
    core.signInWithLink(tokenOf(ada));
    const reissue = () => api.contests.reissueLinks({ ladder: slug, siteUrl });
    const { players, download } = await reissue();
    expect(players).toMatchObject([{ name: "bob", reference: "2" }]);
    expect(download.text).toContain(players[0].signInLink);
    expect(() => core.signInWithLink(tokenOf(bob))).toThrow("replaced");
    expect(core.signInWithLink(tokenOf(players[0])).name).toBe("bob");
    await expect(reissue()).rejects.toThrow("Everyone in this contest has signed in");
  });

  test("one tells its player and its contest without being spent", async () => {
    const { core, slug, enrol } = await openClass();
    const token = tokenOf((await enrol(ROSTER))[0]);
    expect(await apiOf(core, null).accounts.previewLink({ token })).toMatchObject({
      player: { name: "ada" },
      contest: { ladder: slug, name: "Spring Cup" },
    });
    expect(core.signInWithLink(token).name).toBe("ada");
  });
});

describe("a roster is flagged for", () => {
  test("a known name with another number, which is merged only when confirmed", async () => {
    const { api, slug, enrol, warningsFor } = await openClass();
    await enrol("name,id\nAda Li,s1\n");
    const namesake = "name,id\nbob,s2\nada li,s9\n";
    await expect(enrol(namesake)).rejects.toThrow(/Row 3: .*"s1"/);
    expect(await warningsFor(namesake)).toEqual(["", expect.stringContaining('"s1"')]);
    expect(await warningsFor("name,id\nAda Li,S1\n")).toEqual([""]);
    const references = async () =>
      (await api.contests.entries({ ladder: slug })).map(({ reference }) => reference);
    expect(await references()).toEqual(["s1"]);
    await enrol(namesake, { isConfirmed: true });
    expect(await references()).toEqual(["s9", "s2"]);
  });

  test("a name that has another number in another contest", async () => {
    const { api, game, enrol } = await openClass();
    const dates = { startsAt: inHours(0).toJSON(), endsAt: inHours(1).toJSON() };
    const lastYear = await api.contests.create({ name: "Last year", game: game.id, ...dates });
    await enrol("name,id\nAda Li,s1\n", lastYear);
    await expect(enrol("name,id\nAda Li,s9\n")).rejects.toThrow(/Row 2: .*"s1"/);
  });

  test("a number that stands twice, in the file or in the class", async () => {
    const { enrol, warningsFor } = await openClass();
    await enrol("name,id\ndee,4\n");
    expect(await warningsFor("name,id\nada,1\nbob,1\ncy,4\neve,5\nfay,\ngus,\n")).toEqual([
      '"bob" has the same reference.',
      '"ada" has the same reference.',
      '"dee" has the same reference.',
      "",
      "",
      "",
    ]);
  });

  test("a disabled account, which gets no link, and an organiser's", async () => {
    const { core, teacher, player, enrol, warningsFor } = await openClass();
    core.setDisabled(teacher, player("ada").id, true);
    const roster = "name\nada\nteacher\n";
    expect(await warningsFor(roster)).toEqual([
      expect.stringContaining("disabled"),
      expect.stringContaining("out of competition"),
    ]);
    expect(await enrol(roster)).toMatchObject([{ signInLink: null }, { signInLink: null }]);
  });

  test.each([
    "E-mail\nada@school.test\n",
    "Student number\n1001\n1002\n",
    "ID;Email\n1;a@b.test\n",
  ])("having no name column: %j", async (roster) => {
    const { warningsFor } = await openClass();
    await expect(warningsFor(roster)).rejects.toThrow("Row 1: This header has no name column");
  });

  test("names that look like addresses or numbers", async () => {
    const { warningsFor } = await openClass();
    const flagged = expect.stringContaining("names are public");
    expect(await warningsFor("ada@school.test\ns1234567\nR2D2\n")).toEqual([flagged, flagged, ""]);
  });
});
