import { accessSync, constants, mkdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Replay } from "@/engine";
import { UsageError } from "../errors";
import { rememberPack } from "../local/games";
import { bySeat, type LocalMatch } from "../local/match";

/** Where `--replay` saves: the file itself for one match, and numbered files for several. */
export class ReplayFiles {
  /** Fails at once if nothing could be saved, and not after the matches have been played. */
  constructor(
    private readonly file: string,
    private readonly matches: number,
    /** The game, as it was typed. */
    private readonly game: string,
  ) {
    const isFolder = statSync(file, { throwIfNoEntry: false })?.isDirectory();
    if (isFolder || file === "" || file.endsWith(path.sep)) {
      throw new UsageError(`--replay takes a file, such as ${path.join(file, "match.json")}`);
    }
    mkdirSync(path.dirname(file), { recursive: true });
    accessSync(path.dirname(file), constants.W_OK);
  }

  save(match: LocalMatch, number: number): void {
    const players = bySeat(match).map(({ name, stderr, values }) => ({ name, stderr, values }));
    const replay: Replay = { ...match.replay, players };
    writeFileSync(this.pathOf(number), `${JSON.stringify(replay)}\n`);
    if (replay.record && number === 1) rememberPack(replay.record.pack.hash, this.game);
  }

  describe(saved = this.matches): string {
    if (this.matches === 1) return `The replay is in ${this.file}`;
    return `The replays are in ${this.pathOf(1)} to ${this.pathOf(saved)}`;
  }

  private pathOf(number: number): string {
    if (this.matches === 1) return this.file;
    const { dir, name, ext } = path.parse(this.file);
    const digits = String(number).padStart(String(this.matches).length, "0");
    return path.join(dir, `${name}-${digits}${ext}`);
  }
}
