import { packAt, packOfReplay } from "../local/games";
import { replayFromFile } from "../local/replays";
import { boundAddress, siteUrl } from "../serve/network";
import type { ViewFlags } from "./flags";
import { jsonAnswer, openBrowser, type Routes, servePages } from "./page-server";

export async function view(file: string, { port, open, game }: ViewFlags): Promise<void> {
  const { replay } = await replayFromFile(file);
  const pack = await (game === undefined ? packOfReplay(replay) : packAt(game));
  const routes: Routes = async (name) =>
    name === "replay.json"
      ? jsonAnswer(JSON.stringify((await replayFromFile(file)).replay))
      : undefined;
  const url = siteUrl(boundAddress(await servePages(port, routes, pack)));
  console.log(`The replay is at ${url}\nReloading the page reads the file again. Ctrl-C stops.`);
  if (open) openBrowser(url);
}
