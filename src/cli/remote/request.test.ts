import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { CommandError } from "../errors";
import { patiently, request } from "./request";

async function serve(handle) {
  const listener = http.createServer(handle).listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => listener.close().closeAllConnections());
  return `http://127.0.0.1:${Object(listener.address()).port}`;
}

const JSON_TYPE = { "content-type": "application/json" };
const reply =
  (status, body, headers: Record<string, string> = JSON_TYPE) =>
  (_request, response) =>
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
const ask = (server, options = {}, token = "bl_token") =>
  request({ server, token }, "me", z.object({ name: z.string() }), options);

test("a request carries its token, query and body", async () => {
  const server = await serve(async (given, response) => {
    const name = [given.method, given.url, given.headers.authorization, await text(given)].join(
      " ",
    );
    reply(200, { name })(given, response);
  });
  expect(await ask(server, { query: { a: "x&y", b: undefined }, body: { c: 1 } })).toEqual({
    name: 'POST /api/v1/me?a=x%26y Bearer bl_token {"c":1}',
  });
});

test.each([
  ["a wrong token", reply(401, { code: "UNAUTHORIZED", message: "No." }), /not accept this token/],
  ["a rate limit", reply(429, { code: "X", message: "Wait\n9 seconds." }), /^Wait 9 seconds\.$/],
  ["a proxy's rate limit", reply(429, "Slow down", {}), /too many requests/],
  ["a proxy with nothing behind it", reply(502, "Bad gateway", {}), /Can't reach.*502/],
  ["a proxy's timeout", reply(504, "<html>", {}), /Can't reach.*tired of waiting/],
  ["a proxy's size limit", reply(413, "<html>", {}), /too large for the proxy/],
  ["a web page", reply(200, "<html>", { "content-type": "text/html" }), /not botladder's/],
  ["another API", reply(200, { hello: 1 }), /not botladder's/],
  ["another site's error", reply(404, "Not here", {}), /not botladder's \(HTTP 404\)/],
  ["a redirect", reply(307, "", { location: "/elsewhere" }), /redirects to "\/elsewhere"/],
  ["a huge reply", reply(200, { name: "x".repeat(2 ** 20) }), /over 1 MB/],
  ["a cut connection", (given) => given.socket.destroy(), /connection was cut/],
])("%s gives one line", async (_what, handle, message) => {
  const error = await ask(await serve(handle), { megabytes: 1 }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CommandError);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain("\n");
});

test("a reply that never ends is given up", async () => {
  const server = await serve((_given, response) => response.writeHead(200, JSON_TYPE).write("{"));
  await expect(ask(server, { seconds: 0.25 })).rejects.toThrow(/no whole answer in 0.25 s/);
});

test("patience outlasts a proxy's error, but not a refusal or its own limit", async () => {
  const replies = [
    reply(502, "<html>", {}),
    reply(200, { name: "ada" }),
    reply(404, { code: "NOT_FOUND", message: "It is gone." }),
    reply(502, "<html>", {}),
  ];
  const server = await serve((given, response) => replies.shift()?.(given, response));
  expect(await patiently(() => ask(server))).toEqual({ name: "ada" });
  await expect(patiently(() => ask(server))).rejects.toThrow("It is gone.");
  await expect(patiently(() => ask(server), { seconds: 0 })).rejects.toThrow(/Can't reach.*502/);
});

test("a token that no header can hold is refused without being shown", async () => {
  const refused = ask(await serve(reply(200, { name: "ada" })), {}, "bl_a\nb");
  await expect(refused).rejects.toThrow(/^That is no API token/);
});
