import path from "node:path";
import { expect } from "vitest";
import { jsonLines, run, startCommand } from "../support/botladder-command";
import { csvRows } from "./csv-rows";

export const GAME = "crystal-rush";

const callOf = (args, game = GAME) => ["league", game, ...args, "--file", "l", "--no-timeout"];

/** The league command on the file `l` in a folder. */
export function leagueIn(folder, { game = GAME, env = {} } = {}) {
  const options = { folder, env: { BROWSER: "true", ...env } };
  const attempt = (...args) => run(callOf(args, game), options);
  async function json(...args) {
    const result = await attempt(...args, "--json");
    expect(result.status, result.stderr).toBe(0);
    return jsonLines(result)[0];
  }
  return {
    attempt,
    json,
    start: (...args) => startCommand(callOf(args, game), options),
    async rows(...args) {
      await json(...args, "--csv", "m.csv");
      return csvRows(path.join(folder, "m.csv"));
    },
  };
}

export const namesOf = ({ standings }) => standings.map(({ bot }) => bot);
