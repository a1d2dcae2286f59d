// The viewer's one way to the built-in games, whose code is fetched only when it is wanted.
import {
  drawPlainCover,
  type Game,
  type OpenReplay,
  openReplay,
  type Parsed,
  type Replay,
} from "@/engine";

export type CoverPainter = (context: CanvasRenderingContext2D) => void;

async function builtInGames(): Promise<readonly Game[]> {
  const { GAMES } = await import("@/games").catch(() => {
    throw new Error("The game's rules can't be fetched from the server.");
  });
  return GAMES;
}

/** Rejects if a built-in game's code can't be fetched. A pack's replay needs none. */
export async function openToWatch(replay: Replay): Promise<Parsed<OpenReplay>> {
  return openReplay(replay, replay.record ? [] : await builtInGames());
}

/** Paints at `COVER_SIZE`. A pack gets a plain cover, as does a game whose code can't be fetched. */
export async function loadCover(game: Pick<Game, "id" | "name">): Promise<CoverPainter> {
  const games = await builtInGames().catch(() => []);
  const view = games.find(({ id }) => id === game.id)?.view;
  return (context) => (view ? view.drawCover(context) : drawPlainCover(context, game));
}
