import path from "node:path";
import { z } from "zod";
import { UsageError } from "../errors";
import { readJsonFile } from "../remote/json-file";

/** The dot keeps it out of a folder that is submitted whole. */
export const PROJECT_FILE = ".botladder.json";

const project = z.object({ game: z.string() });

export function projectText(game: string): string {
  return `${JSON.stringify({ game } satisfies z.infer<typeof project>)}\n`;
}

export function gameOfFolder(folder: string): string | undefined {
  return readJsonFile(path.join(folder, PROJECT_FILE), project, "Mend it, or delete it.")?.game;
}

/** The game that `init` remembered in this folder or one around it. */
export function rememberedGame(folder: string): string {
  const absolute = path.resolve(folder);
  const game = gameOfFolder(absolute);
  if (game !== undefined) return game;
  if (path.dirname(absolute) !== absolute) return rememberedGame(path.dirname(absolute));
  throw new UsageError("Which game? Name it, or work in a folder that `botladder init` made.");
}
