import { test } from "vitest";
import { surviveKills } from "./kills";

test("a ladder whose server plays too survives a kill of it, of a worker and of Redis", async (context) => {
  await surviveKills(context, { kills: 3, seed: 1, ownWorkers: 1 });
});

test("a ladder survives 30 kills of its server, its workers and Redis", async (context) => {
  const { played, rated } = await surviveKills(context, { kills: 30, seed: 2 });
  console.log(`30 kills: ${played} matches were played, and ${rated} rated.`);
});
