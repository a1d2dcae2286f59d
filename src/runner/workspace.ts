// A program's own copy of a player's files, in which it may write. It ends with the program.
import fs from "node:fs";
import path from "node:path";
import { sum } from "@/engine";

export class Workspace {
  readonly #entries: { name: string; stats: fs.Stats }[];

  constructor(private readonly original: string) {
    this.#entries = fs
      .readdirSync(original, { recursive: true, encoding: "utf8" })
      .sort()
      .map((name) => ({ name, stats: fs.statSync(path.join(original, name)) }));
  }

  /** The room that the copy takes in memory, where a file has whole pages. */
  get bytes(): number {
    const page = fs.statfsSync("/proc").bsize;
    const files = this.#entries.filter(({ stats }) => stats.isFile());
    return sum(files.map(({ stats }) => Math.ceil(stats.size / page) * page));
  }

  /** Under root the program is another user, so anyone who can reach the copy may change it. */
  copyInto(folder: string): void {
    for (const { name, stats } of this.#entries) {
      const copy = path.join(folder, name);
      if (stats.isDirectory()) fs.mkdirSync(copy);
      else fs.copyFileSync(path.join(this.original, name), copy);
      fs.chmodSync(copy, stats.isDirectory() ? 0o777 : 0o666);
    }
  }
}
