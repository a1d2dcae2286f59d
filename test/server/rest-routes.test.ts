import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { answerRest } from "@/api/rest/answer";
import { openApiDocument } from "@/api/rest/document";
import { FAILURES, failure } from "@/api/rest/failure";
import { parametersOf, ROUTES } from "@/api/rest/routes";
import { appRouter } from "@/api/router";
import { range } from "@/engine";
import { LIMITS } from "@/server/rate-limits";
import { requestBy } from "../support/api";
import { openBusyContest, PASSWORD } from "../support/busy-contest";
import { ACCESS_TABLE } from "./access-table";

const PROCEDURES = Object.entries(appRouter._def.procedures);
const OPERATIONS = Object.entries(openApiDocument().paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, it]) => ({ ...it, path, method: method.toUpperCase() })),
);

async function send({ core }, user, line, body) {
  const [method, path] = line.split(" ");
  const sent = body?.constructor === Object ? JSON.stringify(body) : body;
  const request = new Request(`http://localhost/api/v1${path}`, { method, body: sent });
  const response = await answerRest(request, core.log, async () => requestBy(core, user));
  const { status, headers } = response;
  const isFile = headers.has("content-disposition");
  return { status, headers, body: await (isFile ? response.text() : response.json()) };
}

/** Puts a procedure's input where its route wants it: in the path, and the query or the body. */
function requestFor({ method, path }, { bytes, ...input } = {}) {
  const rest = Object.entries(input).filter(([name]) => !path.includes(`{${name}}`));
  const filled = `${method} ${path.replace(/\{(\w+)\}/g, (_whole, name) => input[name])}`;
  if (method === "POST") return [filled, Object.fromEntries(rest)];
  return [`${filled}?${new URLSearchParams(rest)}`, bytes];
}

const ORGANISERS_ROUTES = ROUTES.filter(({ access }) => access === "organiser");

describe("the routes", () => {
  test("all that a player or an organiser can do has one, but for what only a browser needs", () => {
    const without = PROCEDURES.filter(
      ([, { _def }]) => _def.type !== "subscription" && !_def.meta.openapi,
    );
    expect(without.map(([name]) => name).sort()).toEqual([
      "accounts.becomeOrganiser",
      "accounts.confirmLinking",
      "accounts.me",
      "accounts.previewLink",
      "accounts.register",
      "games.titles",
      "matches.featured",
    ]);
  });

  test("each answers the player whose thing it names", async () => {
    const [solo, teams] = [await openBusyContest(), await openBusyContest({ hasTeams: true })];
    const isLast = ({ procedure }) => Number(procedure === "accounts.delete");
    const theirs = ROUTES.filter(({ access }) => access !== "organiser");
    for (const route of theirs.toSorted((a, b) => isLast(a) - isLast(b))) {
      const world = route.procedure.startsWith("teams.") ? teams : solo;
      const input = ACCESS_TABLE[route.procedure][1](world, "owner");
      if (isLast(route)) input.password = "battery staple";
      const { status, body } = await send(world, world.users.owner, ...requestFor(route, input));
      expect(status, `${route.path}: ${body.message}`).toBe(200);
    }
  });

  test.each(ORGANISERS_ROUTES)("$method $path answers only an organiser", async (route) => {
    const world = await openBusyContest({ hasTeams: route.procedure.startsWith("teams.") });
    const request = requestFor(route, await ACCESS_TABLE[route.procedure][1](world, "organiser"));
    expect((await send(world, null, ...request)).status).toBe(401);
    expect((await send(world, world.users.rival, ...request)).status).toBe(403);
    const { status, body } = await send(world, world.teacher, ...request);
    expect(status, body?.message).toBe(200);
  });

  test("no path could mean two routes", () => {
    const clashing = ROUTES.filter((route) =>
      ROUTES.some((other) => other.path !== route.path && parametersOf(other, route.path)),
    );
    expect(clashing).toEqual([]);
  });

  test("a flag can be given in the query", async () => {
    const world = await openBusyContest();
    const line = `POST /contests/${world.slug}/frozen?isFrozen=`;
    expect((await send(world, world.teacher, `${line}yes`)).body.message).toMatch(/^isFrozen: /);
    expect((await send(world, world.teacher, `${line}true`)).status).toBe(200);
    expect((await send(world, world.teacher, `${line}false`)).status).toBe(200);
  });

  test.each([
    ["seats=2,%209", /^seats\.1: .*8/],
    ["seats=two", /^seats\.0: /],
    ["name=notes.txt", /^notes\.txt: A game is a pack/],
  ])("a pack with ?%s is refused with the reason", async (query, message) => {
    const world = await openBusyContest();
    const { status, body } = await send(world, world.teacher, `PUT /packs?${query}`, "no pack");
    expect([status, body.message]).toEqual([400, expect.stringMatching(message)]);
  });

  test("a script can register, log in and use either token, with no browser", async () => {
    const world = await openBusyContest();
    for (const line of ["POST /register", "POST /login"]) {
      const { body } = await send(world, null, line, { name: "Zoë", password: PASSWORD });
      const me = await send(world, world.core.userOfToken(body.token), "GET /me");
      expect(me.body).toEqual({
        id: me.body.id,
        name: "Zoë",
        isOrganiser: false,
        hasPassword: true,
      });
    }
  });

  test("every input of every procedure has a limit", () => {
    const unlimitedIn = (field, name) => {
      const parts = Object.entries({ ...field.properties, ...field.anyOf });
      if (parts.length > 0) return parts.flatMap(([key, it]) => unlimitedIn(it, `${name}.${key}`));
      if (field.maxItems) return unlimitedIn(field.items, name);
      const limit = field.maxLength ?? field.maximum ?? field.enum;
      return limit === undefined && !["boolean", "null"].includes(field.type) ? name : [];
    };
    const unlimited = PROCEDURES.flatMap(([name, { _def }]) =>
      _def.inputs.flatMap((input) =>
        unlimitedIn(z.toJSONSchema(input, { io: "input", unrepresentable: "any" }), name),
      ),
    );
    expect(unlimited).toEqual([]);
  });
});

describe("a failure", () => {
  const ada = { name: "ada", password: "wrong horse" };

  test.each([
    ["GET ", undefined, 404, /no route "\/api\/v1"/],
    ["PUT /nothing", undefined, 404, /no route .*openapi\.json/],
    ["PATCH /me/tokens", undefined, 405, /takes GET or POST, not PATCH/],
    ["POST /openapi.json", undefined, 405, /takes GET/],
    ["GET /games/%E0", undefined, 400, /badly escaped/],
    ["GET /games/caf%C3%A9", undefined, 404, /"café"/],
    ["GET /players/1e3", undefined, 400, /^id: /],
    ["GET /players/99999999999999999999", undefined, 400, /^id: /],
    ["GET /matches?limit=", undefined, 400, /^limit: /],
    ["POST /comparisons", { newId: true, oldId: "2" }, 400, /^newId: .*; oldId: /],
    ["POST /comparisons", "{", 400, /not JSON/],
    ["POST /comparisons", "[]", 400, /JSON object/],
    ["POST /comparisons", "", 400, /^newId: /],
    ["POST /login", ada, 401, /don't match/],
    ["POST /login", { name: "x".repeat(2 ** 16) }, 413, /64 KB/],
    ["POST /register", ada, 409, /taken/],
    ["POST /me/delete", ada, 403, /not your current password/],
  ])("%s is refused in the one shape (%#)", async (line, sent, status, message) => {
    const world = await openBusyContest();
    const answer = await send(world, world.users.owner, line, sent);
    expect(failure.strict().parse(answer.body).message).toMatch(message);
    expect(answer.status).toBe(status);
    expect(answer.headers.has("allow")).toBe(status === 405);
  });

  test("a rate limit gives its wait, in the body and as Retry-After", async () => {
    const world = await openBusyContest();
    const ask = () => send(world, world.users.rival, "GET /me/export");
    for (const _ of range(LIMITS.export.points)) expect((await ask()).status).toBe(200);
    const { status, headers, body } = await ask();
    expect([status, body.code]).toEqual([429, "TOO_MANY_REQUESTS"]);
    expect(body.retryAfter).toBeGreaterThan(0);
    expect(body.retryAfter).toBeLessThanOrEqual(LIMITS.export.duration);
    expect(headers.get("retry-after")).toBe(String(body.retryAfter));
  });

  test("a bug of ours gives nothing away", async () => {
    const world = await openBusyContest();
    world.sqlite.exec("drop table members");
    const { status, body } = await send(world, null, "GET /contests");
    expect([status, body]).toEqual([
      500,
      { code: "INTERNAL_SERVER_ERROR", message: expect.stringMatching(/^Something went wrong/) },
    ]);
  });
});

describe("the OpenAPI document", () => {
  test("each operation has a summary, a tag, its security, and schemas for success and failure", () => {
    expect(OPERATIONS).toHaveLength(ROUTES.length);
    for (const { summary, tags, security, responses } of OPERATIONS) {
      expect([summary, tags]).toEqual([expect.any(String), [expect.any(String)]]);
      expect(security.at(-1)).toEqual({ token: expect.any(Array) });
      const { 200: success, ...failures } = responses;
      expect(Object.values(success.content)[0].schema).toBeDefined();
      for (const { content } of Object.values(failures)) {
        expect(content["application/json"].schema.$ref).toBe("#/components/schemas/Error");
      }
    }
  });

  test("it says which routes are for organisers", () => {
    const marked = OPERATIONS.filter(({ security }) => security[0].token?.includes("organiser"));
    expect(marked.map(({ operationId }) => operationId).sort()).toEqual(
      ORGANISERS_ROUTES.map(({ procedure }) => procedure.replace(".", "-")).sort(),
    );
    for (const { description } of marked) expect(description).toBe("Only for organisers.");
  });

  test("it tells a file from JSON, in a request and in an answer", () => {
    const { paths } = openApiDocument();
    const file = { schema: { type: "string", format: "binary" } };
    const { parameters, requestBody } = paths["/packs"].put;
    expect(requestBody.content).toEqual({ "application/octet-stream": file });
    expect(parameters).toMatchObject([
      { in: "query", name: "name" },
      { in: "query", name: "seats", schema: { type: "array" } },
    ]);
    const exported = paths["/contests/{ladder}/export"].get.responses[200];
    expect(exported.content).toEqual({ "text/csv": file, "application/json": file });
  });

  test("every schema that it refers to is in it", () => {
    const document = openApiDocument();
    const named = JSON.stringify(document).match(/(?<=#\/components\/schemas\/)\w+/g);
    expect(new Set(named)).toEqual(new Set(Object.keys(document.components.schemas)));
  });
});

describe("docs/api.md", () => {
  const rows = fs
    .readFileSync("docs/api.md", "utf8")
    .split("\n")
    .filter((line) => line.startsWith("|"))
    .map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );

  test("its routes are the document's", () => {
    const documented = OPERATIONS.map(({ method, path, summary, security }) => [
      `\`${method} ${path}\``,
      security.length === 1 ? (security[0].token[0] ?? "yes") : "",
      summary,
    ]);
    const listed = rows.filter(([first]) => /^`[A-Z]+ \//.test(first));
    expect(listed.sort()).toEqual(documented.sort());
  });

  test("its error codes and rate limits are the server's", () => {
    for (const [code, meaning] of Object.entries(FAILURES)) {
      expect(rows).toContainEqual([expect.any(String), `\`${code}\``, meaning]);
    }
    for (const { what, points, duration } of Object.values(LIMITS)) {
      expect(rows).toContainEqual([what, points.toLocaleString("en"), `${duration / 60} minutes`]);
    }
  });
});
