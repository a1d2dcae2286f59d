import { expect, onTestFinished, test } from "vitest";
import { folderOf, inDatabase, recordOf } from "../releases/released";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";

test("an organiser's token reads the metrics, and nobody else's", async () => {
  const dataFolder = folderOf();
  const rated = inDatabase(dataFolder, (sqlite) =>
    sqlite.prepare("select count(sequence) from matches").pluck().get(),
  );
  const server = await startServer({ dataFolder, flags: ["--workers", "0"] });
  onTestFinished(() => server.stop());
  const scrape = (token) =>
    fetch(`${server.url}/api/metrics`, { headers: { authorization: `Bearer ${token}` } });
  const player = await server.addPlayer("ada");
  expect([(await scrape("wrong")).status, (await scrape(player.token)).status]).toEqual([401, 403]);

  await restClient(server.url, player.token).submit("tron", {
    language: "javascript",
    source: "print(1)",
  });
  const response = await scrape(recordOf("0.1.0").token);
  expect(response.headers.get("content-type")).toContain("text/plain; version=0.0.4");
  expect((await response.text()).split("\n")).toEqual(
    expect.arrayContaining([
      "botladder_workers 0",
      'botladder_jobs_expected{class="checks"} 2',
      `botladder_rated_matches_total ${rated}`,
      expect.stringMatching(/^process_resident_memory_bytes \d+$/),
    ]),
  );
});
