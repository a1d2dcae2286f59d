// A course from start to end, with nothing but HTTP and tokens, as docs/api.md describes it.
import { parse } from "csv-parse/sync";
import { afterAll, expect, test, vi } from "vitest";
import { inHours } from "../support/contest";
import { digitsPack, saying } from "../support/packs";
import { quicken } from "../support/quicken";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";
import { zipOf } from "../support/zips";

const ONLY_ENDS_A_HANG = { timeout: 4 * 60_000, interval: 100 };

const PACK = digitsPack({
  game: { leagues: [{ id: "wood-1", boss: "bots/five.py" }, { id: "bronze" }] },
  files: { "bots/five.py": saying(5) },
});

const server = await startServer({ flags: ["--workers", "2"] });
afterAll(() => server.stop());
quicken(server.dataFolder, null);

const { token } = await server.addPlayer("course-script", "--organiser");
const script = restClient(server.url, token);
const visitor = restClient(server.url);

async function post(path, fields) {
  const { status, body } = await script.post(path, fields);
  expect(status, `${path}: ${body.message}`).toBe(200);
  return body;
}

async function registered(name) {
  const { body } = await visitor.post("register", { name, password: "correct horse" });
  return restClient(server.url, body.token);
}

test("an organiser's token runs a course, from its game to its marks", async () => {
  const added = await script.call("packs", { method: "PUT", body: await zipOf(PACK) });
  expect(added.body).toEqual({ game: "digits", version: 1, ladderVersion: 1 });
  await post("ladders/digits/paused", { isPaused: true });

  const dates = { startsAt: inHours(-1), endsAt: inHours(1) };
  const settings = { name: "Autumn course", game: "digits", needsCode: true, rankingMatches: 2 };
  expect(await post("contests", { ...settings, ...dates })).toEqual({ ladder: "autumn-course" });
  const contest = "contests/autumn-course";

  const students = { 7: await registered("ada"), 3: await registered("bob") };
  const base64 = Buffer.from("name,id\nada,s1\nbob,s2\nZoë,s3\n").toString("base64");
  const { players } = await post(`${contest}/roster`, { base64, siteUrl: server.url });
  expect(players.map(({ signInLink }) => signInLink)).toEqual([
    null,
    null,
    expect.stringContaining(`${server.url}/link/`),
  ]);

  const { id } = await post(`${contest}/announcements`, { text: "Welcome" });
  expect(await visitor.get(`${contest}/announcements`)).toMatchObject([{ id, text: "Welcome" }]);

  await post(`${contest}/frozen`, { isFrozen: true });
  for (const [digit, student] of Object.entries(students)) {
    const bot = { ladder: "autumn-course", language: "python", source: saying(digit) };
    expect((await student.submit("digits", bot)).status).toBe(200);
  }
  expect(await script.get(`${contest}/marks`)).toBeNull();
  await post(`${contest}/end`);
  await post(`${contest}/final`, { prizePlaces: 1, matchesEach: 2, fewestFinalists: 2 });
  const early = await script.call(`${contest}/export?table=marks`);
  expect(early).toMatchObject({ status: 409, body: { message: "The marking has not finished." } });
  await post(`${contest}/marks`, { matchesEach: 2 });
  await vi.waitUntil(async () => {
    const { final } = await script.get(`${contest}/results`);
    return final.status === "over" && (await script.get(`${contest}/marks`)).status === "over";
  }, ONLY_ENDS_A_HANG);
  await post(`${contest}/frozen`, { isFrozen: false });

  const { places } = await visitor.get(`${contest}/results`);
  expect(places.map(({ player }) => player.name)).toEqual(["ada", "bob"]);
  const headers = { authorization: `Bearer ${token}` };
  const file = await fetch(`${server.url}/api/v1/${contest}/export?table=marks`, { headers });
  expect(Object.fromEntries(file.headers)).toMatchObject({
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": 'attachment; filename="autumn-course-marks.csv"',
    "cache-control": "no-store",
  });
  expect(parse(await file.text(), { columns: true })).toMatchObject([
    { player: "ada", reference: "s1", mark: "100", status: "marked" },
    { player: "bob", reference: "s2", mark: "0", status: "marked" },
    { player: "Zoë", reference: "s3", mark: "0", status: "no-working-bot" },
  ]);
  const logged = (await script.get("log")).map(({ organiser }) => organiser.name);
  expect(logged).toEqual(Array(10).fill("course-script"));
});

test("a pack's first address still takes one, and only from an organiser", async () => {
  const upload = { method: "PUT", body: await zipOf(digitsPack({ game: { id: "others" } })) };
  expect((await visitor.call("/api/packs", upload)).status).toBe(401);
  const { body } = await script.call("/api/packs?name=others.zip", upload);
  expect(body).toEqual({ game: "others", version: 1, ladderVersion: 1 });
});
