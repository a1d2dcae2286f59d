import fs from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { playThrough } from "@/engine";
import { findGame } from "@/games";
import { quicken } from "../support/quicken";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";

const GAME = "crystal-rush";
const STARTER = fs.readFileSync(`src/games/${GAME}/starters/starter.py`, "utf8");
const SECRETS = /secret-(source|stderr|line)/;
const SECRETIVE_BOT = `import sys\nprint("secret-" + "stderr", file=sys.stderr)  # secret-source\n${STARTER}`;

const server = await startServer({ flags: ["--workers", "1"] });
afterAll(() => server.stop());
quicken(server.dataFolder, GAME);

const clientOf = async (...args) => restClient(server.url, (await server.addPlayer(...args)).token);
const python = (source) => ({ language: "python", source });

const visitor = restClient(server.url);
const [ada, bob] = [await clientOf("ada"), await clientOf("bob")];
const organiser = await clientOf("teacher", "--organiser");

const goodId = (await ada.submit(GAME, python(SECRETIVE_BOT))).body.id;
await ada.awaitSubmission(goodId, ({ place }) => place?.matches > 0);
const brokenId = (await ada.submit(GAME, python("x = 1\n\nif 'secret-line'\n"))).body.id;
await ada.awaitSubmission(brokenId, ({ status }) => status === "rejected");
const played = await visitor.query("matches.list", { submissionId: goodId });
const matchId = played.body.result.data.matches[0].id;

test("a stream ends with its refusal's own code, so that a page does not try again", async () => {
  const response = await fetch(`${server.url}/api/trpc/submissions.watch?input={"id":999999}`);
  expect(await response.text()).toMatch(/There is no submission 999999.*"code":"NOT_FOUND"/);
});

describe("the published routes", () => {
  test("the health check answers", async () => {
    expect(await visitor.call("/api/health")).toEqual({ status: 200, body: { status: "ok" } });
  });

  test("the OpenAPI document lists each route", async () => {
    expect(Object.keys((await visitor.get("openapi.json")).paths)).toEqual(
      expect.arrayContaining([
        "/games/{game}/leaderboard",
        "/games/{game}/submissions",
        "/matches/{id}/replay",
        "/submissions/{id}",
      ]),
    );
  });

  test("a token from registering works until it is revoked", async () => {
    const { body } = await visitor.post("register", { name: "cy", password: "correct horse" });
    const cy = restClient(server.url, body.token);
    expect(await cy.get("me")).toMatchObject({ name: "cy" });
    expect((await cy.call(`me/tokens/${body.id}`, { method: "DELETE" })).status).toBe(200);
    expect((await cy.call("me")).body.code).toBe("UNAUTHORIZED");
  });

  test("a build error has the player's own line number, and the previous bot plays on", async () => {
    expect((await ada.get(`submissions/${brokenId}`)).buildLog).toMatch(/bot\.py\D+3\b/);
    const { entries } = await visitor.get(`games/${GAME}/leaderboard?league=wood-2&search=ada`);
    expect(entries).toMatchObject([
      { player: "ada", submissionId: goodId, rank: expect.any(Number), rating: expect.any(Number) },
    ]);
  });

  test("a downloaded replay names its players, and the rules give its result again", async () => {
    const replay = await visitor.get(`matches/${matchId}/replay`);
    expect(replay.players).toContainEqual({ name: "ada" });
    expect(playThrough(findGame(GAME), replay).outcome).toEqual(replay.result);
  });

  test("a bot can start in Bronze, and be sent as a file", async () => {
    const file = { name: "My Bot.PY", base64: Buffer.from(STARTER).toString("base64") };
    const { body } = await bob.submit(GAME, { file, league: "bronze" });
    expect(await visitor.get(`submissions/${body.id}`)).toMatchObject({
      league: "bronze",
      language: "python",
    });
  });
});

describe("bad input", () => {
  test("the site's own calls refuse a request of many values too", async () => {
    const { status, body } = await ada.post("/api/trpc/submissions.submit", Array(30_000).fill({}));
    expect([status, body.error.message]).toEqual([
      413,
      expect.stringMatching(/outside its strings/),
    ]);
  });

  test.each([
    ["an empty source", python(" \n"), 400, /empty/i],
    ["a binary source", python("\0\u0001ELF\0\0"), 400, /binary/i],
    ["a source over 1 MB", python("#".repeat(2 ** 20 + 1)), 400, /1 MB/],
    ["a request over 32 MB", python("#".repeat(33 * 2 ** 20)), 413, /32 MB/],
    ["a request of many values", { source: Array(30_000).fill({}) }, 413, /outside its strings/],
    ["a request of many escapes", python("\n".repeat(3 * 2 ** 20)), 413, /escapes/],
    ["a source of 1 MB of escapes", python("\n".repeat(2 ** 20)), 400, /empty/],
    ["an unknown language", { language: "cobol", source: "x" }, 400, /"cobol".*python/],
    ["a source with no language", { source: "x" }, 400, /"language"/],
    ["a source that is not text", python(7), 400, /source: .*expected string/],
    ["an unknown league", { ...python("x"), league: "tin" }, 400, /league: .*"bronze"/],
  ])("%s is refused with the reason", async (_what, body, status, message) => {
    const answer = await ada.submit(GAME, body);
    expect(answer.status).toBe(status);
    expect(answer.body.message).toMatch(message);
  });

  test.each([
    ["games/chess/leaderboard", 404, /"chess".*crystal-rush/],
    [`games/${GAME}/leaderboard?ladder=nope`, 404, /no ladder "nope"/],
    [`games/${GAME}/leaderboard?page=0`, 400, /page: /],
    [`games/${GAME}/leaderboard?pageSize=201`, 400, /pageSize: .*200/],
    ["submissions/999999", 404, /no submission 999999/],
    ["submissions/abc", 400, /id: /],
    ["matches/999999/replay", 404, /no played match/],
    ["nothing", 404, /no route/],
  ])("GET %s gives %i", async (path, status, message) => {
    const answer = await visitor.call(path);
    expect(answer.status).toBe(status);
    expect(answer.body.message).toMatch(message);
    expect(JSON.stringify(answer.body)).not.toContain("stack");
  });

  test("a submission needs a token that is right", async () => {
    expect((await visitor.submit(GAME, python(STARTER))).status).toBe(401);
    expect((await visitor.submit(GAME, python("#".repeat(2 ** 19)))).status).toBe(401);
    const wrong = await restClient(server.url, "bl_wrong").submit(GAME, python(STARTER));
    expect(wrong.status).toBe(401);
    expect(wrong.body.message).toMatch(/wrong or revoked/);
  });

  test("a submission goes to the ladder that the query names, or is refused", async () => {
    const { status } = await ada.post(`games/${GAME}/submissions?ladder=nope`, python(STARTER));
    expect(status).toBe(404);
  });

  test.each(["PUT", "PATCH", "DELETE", "OPTIONS"])(
    "%s gets the one error shape",
    async (method) => {
      for (const [path, status, code] of [
        ["games", 405, "METHOD_NOT_SUPPORTED"],
        ["/api/v1", 404, "NOT_FOUND"],
      ]) {
        const body = { code, message: expect.any(String) };
        expect(await visitor.call(path, { method })).toEqual({ status, body });
      }
    },
  );

  test("a body that is not JSON is refused", async () => {
    const { status } = await ada.call(`games/${GAME}/submissions`, { method: "POST", body: "{" });
    expect(status).toBe(400);
  });
});

describe("source, build logs and stderr", () => {
  /** Everything that a client can read about ada, from every route that takes an id of hers. */
  async function everythingSeenBy(client) {
    const { player } = (await client.query("submissions.report", { id: goodId })).body.result.data;
    const answers = await Promise.all([
      ...[goodId, brokenId].flatMap((id) => [
        client.call(`submissions/${id}`),
        ...["status", "report", "source"].map((name) =>
          client.query(`submissions.${name}`, { id }),
        ),
      ]),
      client.call(`matches/${matchId}/replay`),
      client.call(`games/${GAME}/leaderboard?league=wood-2`),
      client.query("matches.replay", { id: matchId }),
      client.query("matches.get", { id: matchId }),
      client.query("matches.list", { playerId: player.id }),
      client.query("accounts.profile", { id: player.id }),
      client.query("site.failures"),
    ]);
    return JSON.stringify(answers);
  }

  test("their owner and an organiser can read them", async () => {
    for (const client of [ada, organiser]) {
      const seen = await everythingSeenBy(client);
      for (const kind of ["source", "stderr", "line"]) expect(seen).toContain(`secret-${kind}`);
    }
  });

  test("another player and a visitor can't", async () => {
    expect(await everythingSeenBy(bob)).not.toMatch(SECRETS);
    expect(await everythingSeenBy(visitor)).not.toMatch(SECRETS);
    expect((await bob.query("submissions.source", { id: goodId })).status).toBe(403);
    expect((await bob.query("site.failures")).status).toBe(403);
  });

  test("nor does the live stream give them away", async () => {
    const input = encodeURIComponent(JSON.stringify({ id: brokenId }));
    const { body } = await fetch(`${server.url}/api/trpc/submissions.watch?input=${input}`);
    let received = "";
    for await (const text of body.pipeThrough(new TextDecoderStream())) {
      received += text;
      if (received.includes('"ranking":')) break;
    }
    expect(received).toContain('"status":"rejected"');
    expect(received).not.toMatch(SECRETS);
  });
});
