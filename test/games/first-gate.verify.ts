import fs from "node:fs";
import { afterAll, expect, test } from "vitest";
import { GAMES } from "@/games";
import { quicken } from "../support/quicken";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";

const server = await startServer();
afterAll(() => server.stop());
const player = restClient(server.url, (await server.addPlayer("beginner")).token);

test.each(GAMES)(
  "$name: the Python starter, improved as the statement hints, moves up from Wood 2",
  async (game) => {
    // This also pauses the last game's bot, which would climb on and hold up this one.
    quicken(server.dataFolder, game.id);
    const source = fs.readFileSync(`src/games/${game.id}/stepping-stones/wood-2.py`, "utf8");
    const { body } = await player.submit(game.id, { language: "python", source });
    const hasStopped = ({ league, status }) =>
      league !== "wood-2" || ["ranked", "rejected"].includes(status);
    await player.awaitSubmission(body.id, hasStopped);

    const { gates } = await player.get(`submissions/${body.id}/report`);
    expect(gates[0]).toMatchObject({ league: "wood-2", verdict: "passed" });
  },
);
