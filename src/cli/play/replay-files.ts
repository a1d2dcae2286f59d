import { accessSync, constants, writeFileSync } from "node:fs";
import path from "node:path";
import type { Replay } from "@/engine";
import { rememberPack } from "../local/games";
import { bySeat, type LocalMatch } from "../local/match";
import { prepareOutput } from "../local/output";

/** The replay with the bots' names and stderr, as their owner may see it. */
export function replayWithPlayers(match: LocalMatch): Replay {
  const players = bySeat(match).map(({ name, stderr, values }) => ({ name, stderr, values }));
  return { ...match.replay, players };
}

/** Where `--replay` saves: the file itself for one match, and numbered files for several. */
export class ReplayFiles {
  private saved?: { first: number; last: number };

  /** Fails at once if nothing could be saved, and not after the matches have been played. */
  constructor(
    private readonly file: string,
    private readonly matches: number,
    /** The game, as it was typed. */
    private readonly game: string,
  ) {
    prepareOutput("--replay", file, "match.json");
    accessSync(path.dirname(file), constants.W_OK);
  }

  save(match: LocalMatch, number: number): void {
    const replay = replayWithPlayers(match);
    writeFileSync(this.pathOf(number), `${JSON.stringify(replay)}\n`);
    if (replay.record && !this.saved) rememberPack(replay.record.pack.hash, this.game);
    this.saved = { first: this.saved?.first ?? number, last: number };
  }

  describe(): string {
    if (!this.saved) return "No match was played now, so no replay was saved.";
    if (this.matches === 1) return `The replay is in ${this.file}`;
    return `The replays are in ${this.pathOf(this.saved.first)} to ${this.pathOf(this.saved.last)}`;
  }

  private pathOf(number: number): string {
    if (this.matches === 1) return this.file;
    const { dir, name, ext } = path.parse(this.file);
    const digits = String(number).padStart(String(this.matches).length, "0");
    return path.join(dir, `${name}-${digits}${ext}`);
  }
}
