import { BUILT_IN_GAMES } from "@/catalogue/built-in";
import { isJarName, USUAL_JAR_SEATS } from "@/catalogue/packs/reading";
import { describeSeats } from "@/engine";
import { inspectHost } from "@/runner/host";
import { type AddedGame, addGame } from "@/server/commands/games";
import { guestContext } from "@/server/guest";
import { UsageError } from "../errors";
import { packAt } from "../local/games";
import { printable } from "../terminal";
import type { AddGameOptions } from "./flags";
import { withStore } from "./folder";

export async function runAddGame(place: string, options: AddGameOptions): Promise<void> {
  const { seats, move, json } = options;
  if (seats && !isJarName(place)) {
    throw new UsageError("--seats is only for a bare jar. A pack has its seats in game.json.");
  }
  const pack = await packAt(place, seats ?? USUAL_JAR_SEATS);
  const host = await inspectHost();
  const added = withStore(options, (store) =>
    addGame(guestContext(store, BUILT_IN_GAMES, host), pack, { move }),
  );
  const { game, version } = added;
  console.log(json ? JSON.stringify({ game, version }) : printable(describe(pack.name, added)));
  if (isJarName(place) && !seats) {
    console.error(`Its matches have ${describeSeats(pack)} seats. For other counts, give --seats.`);
  }
}

function describe(name: string, { game, version, ladderVersion }: AddedGame): string {
  const added = `Added version ${version} of ${name}, at /games/${game}.`;
  if (ladderVersion === version) return added;
  return (
    `${added} New contests get it.\nIts open ladder keeps version ${ladderVersion}: ` +
    "move it in the console, under Games, or add the pack with --move."
  );
}
