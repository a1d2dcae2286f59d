import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { BUILT_IN_GAMES, kitOfBuiltIn } from "@/catalogue/built-in";
import type { GameKit } from "@/catalogue/kit";
import type { PackKit } from "@/catalogue/packs/pack-kit";
import { quote, type Replay, unknownChoice } from "@/engine";
import { UsageError } from "../errors";
import { cacheFolder } from "./cache-folder";

/** Whether the text is meant as a path. A folder that `init` named after a game is no pack. */
export function isPackPlace(text: string): boolean {
  if (BUILT_IN_GAMES.some(({ id }) => id === text)) return false;
  return /[./\\]/.test(text) || existsSync(path.join(text, "game.json"));
}

/** The game that the command line names: a built-in, a pack's folder, zip or tar, or a CodinGame jar. */
export async function gameNamed(text: string): Promise<GameKit> {
  if (isPackPlace(text)) return packAt(text);
  const game = BUILT_IN_GAMES.find(({ id }) => id === text);
  if (game) return kitOfBuiltIn(game);
  const ids = BUILT_IN_GAMES.map(({ id }) => id);
  const advice = statSync(text, { throwIfNoEntry: false })?.isDirectory()
    ? "The folder of that name has no game.json."
    : "Or give the path of a game pack.";
  throw new UsageError(`${unknownChoice("game", text, ids)} ${advice}`);
}

/** `seats` is for a bare jar. */
export async function packAt(place: string, seats?: number[]): Promise<PackKit> {
  if (!existsSync(place)) throw new UsageError(`There is no pack or jar ${quote(place)}.`);
  // Reading a pack takes much code, which a match of a built-in game should not wait for.
  const { packFromPath } = await import("@/catalogue/packs/reading");
  const reading = await packFromPath(place, seats);
  if (!reading.ok) throw new UsageError(`${place}: ${reading.message}`);
  return reading.value;
}

function noteOf(packHash: string): string {
  return path.join(cacheFolder(), "packs", packHash);
}

/** A replay names its pack only by content, so this lets `view` find the pack's images. */
export function rememberPack(packHash: string, place: string): void {
  mkdirSync(path.dirname(noteOf(packHash)), { recursive: true, mode: 0o700 });
  writeFileSync(noteOf(packHash), path.resolve(place));
}

/** The pack that `play` saved this replay from, unless it has since been moved or broken. */
export async function packOfReplay({ record }: Replay): Promise<PackKit | undefined> {
  if (!record || !existsSync(noteOf(record.pack.hash))) return undefined;
  return packAt(readFileSync(noteOf(record.pack.hash), "utf8")).catch(() => undefined);
}

export function gameOfReplay(replay: Replay): Promise<GameKit | undefined> {
  return replay.record ? packOfReplay(replay) : gameNamed(replay.game);
}

/** For a command that sends a game's name to a server. A pack's path stands for its id. */
export async function gameIdOf(text: string): Promise<string> {
  return isPackPlace(text) && existsSync(text) ? (await packAt(text)).id : text;
}
