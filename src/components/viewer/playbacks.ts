// The viewer's one way to the built-in games, whose code is fetched only when it is wanted.
import { type Game, type OpenReplay, openReplay, type Parsed, type Replay } from "@/engine";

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

/** What paints a built-in game's cover at `COVER_SIZE`, if the id is a built-in's. */
export async function loadCover(gameId: string): Promise<CoverPainter | undefined> {
  const game = (await builtInGames()).find(({ id }) => id === gameId);
  return game && ((context) => game.view.drawCover(context));
}
