import fs from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { GAMES } from "@/games";
import { restClient } from "../support/rest";
import { startServer } from "../support/server";

// One server a game, since a bot that has passed climbs on and would hold up the next game's.
test.each(GAMES)(
  "$name: the Python starter, improved as the statement hints, moves up from Wood 2",
  async (game) => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const player = restClient(server.url, (await server.addPlayer("beginner")).token);
    const source = fs.readFileSync(`src/games/${game.id}/fixtures/improved.py`, "utf8");
    const { body } = await player.submit(game.id, { language: "python", source });
    const hasStopped = ({ league, status }) =>
      league !== "wood-2" || ["ranked", "rejected"].includes(status);
    await player.awaitSubmission(body.id, hasStopped);

    const { gates } = await player.get(`submissions/${body.id}/report`);
    expect(gates[0]).toMatchObject({ league: "wood-2", verdict: "passed" });
  },
);
