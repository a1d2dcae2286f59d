import { test } from "vitest";
import { surviveKills } from "./kills";

test("a ladder survives a kill of its server, of a worker and of Redis", async (context) => {
  await surviveKills(context, { kills: 3, seed: 1 });
});
