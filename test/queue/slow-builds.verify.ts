import { expect, onTestFinished, test } from "vitest";
import { startRedis, startWorker } from "../support/redis";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";

const ENDLESS = "#if __INCLUDE_LEVEL__ < 60\n#include __FILE__\n#include __FILE__\n#endif";

async function withRemoteWorker(context) {
  const { url } = await startRedis(context);
  await startWorker({ url });
  return ["--redis", url, "--workers", "0"];
}

test.for([
  ["one worker", async () => ["--workers", "1"]],
  [
    "one worker and a Redis",
    async (context) => ["--redis", (await startRedis(context)).url, "--workers", "1"],
  ],
  ["one worker on another machine", withRemoteWorker],
])(
  "with %s, a bot is built and checked while three builds never end",
  async ([, flagsFor], context) => {
    const server = await startServer({ flags: await flagsFor(context) });
    onTestFinished(() => server.stop());
    const visitor = restClient(server.url);
    const submit = async (name, bot) =>
      (await restClient(server.url, (await server.addPlayer(name)).token).submit("tron", bot)).body
        .id;
    const slow = [];
    for (const name of ["ada", "bob", "cy"]) {
      slow.push(await submit(name, { language: "c", source: `${ENDLESS}\n// ${name}` }));
    }
    const quick = await submit("dee", { language: "python", source: "exit()" });

    const { message } = await visitor.awaitSubmission(quick, ({ status }) => status === "rejected");
    expect(message).toMatch(/faulted in all 3 check matches/);
    for (const id of slow) expect((await visitor.get(`submissions/${id}`)).status).toBe("building");
  },
);
