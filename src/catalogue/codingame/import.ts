import type { SourceFile } from "@/runner/source";
import { packFilesOf } from "../packs/files";
import { GAME_JSON } from "../packs/game-json";
import { idFromName } from "../packs/reading";
import { levelsOf, settingsOf } from "./config-folder";
import type { Draft } from "./draft";
import { addLeagues, type ImportedLeague } from "./leagues";
import { addStatements } from "./statements";

const JAR = "referee.jar";
const LONGEST_NAME = 60;

export interface ImportedGame {
  game: { id: string; name: string; seats: number[]; leagues: ImportedLeague[] };
  files: SourceFile[];
  notes: string[];
}

/** Makes a pack of a jar and its `config` folder. `name` is for a game that has no title. */
export function importGame(jar: Uint8Array, configFiles: SourceFile[], name: string): ImportedGame {
  const config = packFilesOf(configFiles);
  const draft: Draft = { config, files: new Map([[JAR, jar]]), notes: new Set() };
  const leagues = addLeagues(draft, levelsOf(config));
  const { title, seats } = settingsOf(
    config,
    leagues.map(({ level }) => level),
  );
  addStatements(draft, leagues);
  const game = {
    id: idFromName(title || name),
    name: (title || name).slice(0, LONGEST_NAME),
    seats,
    referee: { codingame: JAR },
    leagues,
  };
  draft.files.set(GAME_JSON, `${JSON.stringify(game, null, 2)}\n`);
  const files = [...draft.files].map(([path, content]) => ({
    path,
    content: Buffer.from(content),
  }));
  return { game, files, notes: [...draft.notes] };
}
