import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { startServer } from "../support/server";

const server = await startServer({ flags: ["--workers", "0"] });
afterAll(() => server.stop());

/** Unlike `fetch`, this can repeat a header and set `Host`. */
async function call(path, headers, method = "GET") {
  const [response] = await once(
    http.request(server.url + path, { method, headers }).end(),
    "response",
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test.each([
  { "x-forwarded-proto": "https, http", "x-forwarded-host": "a, a" },
  { "x-forwarded-proto": ["HTTPS", "http"], "x-forwarded-host": ["A", "b"] },
  { "x-forwarded-proto": "", "x-forwarded-host": "", "x-forwarded-for": "" },
  { "x-forwarded-proto": "://", "x-forwarded-host": "[é %", "x-forwarded-port": "443, x" },
  { host: "localhost, [", forwarded: "for=;;", "x-forwarded-for": "unknown" },
])("pages and routes answer with %j", async (headers) => {
  for (const path of ["/sign-in", "/api/auth/csrf", "/api/v1/games"]) {
    // A server without a sandbox answers only as localhost.
    const isTurnedAway = "host" in headers && server.banner.includes("WARNING");
    expect((await call(path, headers)).status, path).toBe(isTurnedAway ? 403 : 200);
  }
});

test("behind a chain, cookies are Secure if the browser's own scheme is https", async () => {
  const cookiesWith = async (scheme) =>
    (await call("/api/auth/csrf", { "x-forwarded-proto": scheme })).headers["set-cookie"].join();
  expect(await cookiesWith("https, http")).toContain("; Secure");
  expect(await cookiesWith("http, https")).not.toContain("Secure");
});

test.each(["https://elsewhere.test", "null", "["])(
  "a form from %s is refused, with the cure for a proxy",
  async (origin) => {
    const headers = { origin, "x-forwarded-host": "ladder.test" };
    expect(await call("/sign-in", headers, "POST")).toMatchObject({
      status: 403,
      body: expect.stringMatching(/did not come from ladder\.test\..*X-Forwarded-Host/),
    });
  },
);

test("an idle connection is kept for longer than proxies keep theirs", async () => {
  const { headers } = await call("/api/health", { connection: "keep-alive" });
  expect(headers["keep-alive"]).toBe("timeout=130");
});
