import fs from "node:fs";
import path from "node:path";
import type { Program, Variables } from "@/runner/jobs";
import { formatBytes, MB } from "@/runner/reading/limits";
import type { Source, SourceFile } from "@/runner/source";
import { CommandError } from "../errors";
import type { Database } from "../lab/file";
import type { LocalBot } from "../local/bots";
import { cacheFolder } from "../local/cache-folder";
import { createFile } from "../new-folder";

const MAX_EXECUTABLE_BYTES = 64 * MB;

/** As a program, but for an executable, which is named by its content and not by its place. */
export type SavedProgram =
  | Exclude<Program, { kind: "executable" }>
  | { kind: "executable"; hash: string; variables?: Variables };

/** The files of a league's bots, so that a version plays on whatever becomes of the player's own. */
export class Sources {
  constructor(private readonly db: Database) {}

  save({ name, program, source, digest = "" }: LocalBot): SavedProgram {
    if (program.kind === "command") return program;
    if (program.kind === "source") {
      if (source) this.#saveSource(program.hash, source);
      return program;
    }
    if (fs.statSync(program.path).size > MAX_EXECUTABLE_BYTES) {
      const limit = formatBytes(MAX_EXECUTABLE_BYTES);
      throw new CommandError(`${name} is larger than the ${limit} that a league keeps of a bot.`);
    }
    const file = { path: path.basename(program.path), content: fs.readFileSync(program.path) };
    if (this.files(digest).length === 0) this.#saveFiles(digest, [file]);
    return { kind: "executable", hash: digest, variables: program.variables };
  }

  source(hash: string): Source | undefined {
    const heading = this.db
      .prepare<[string], Source>("select language, entry from sources where hash = ?")
      .get(hash);
    return heading && { ...heading, files: this.files(hash) };
  }

  files(hash: string): SourceFile[] {
    const query = "select path, content from files where hash = ?";
    return this.db.prepare<[string], SourceFile>(query).all(hash);
  }

  /** A worker asks for a source only if it lacks the build. An executable must be on the disk. */
  runnable(saved: SavedProgram): Pick<LocalBot, "program" | "digest"> {
    if (saved.kind !== "executable") return { program: saved };
    const { hash, variables } = saved;
    const file = path.join(cacheFolder(), "executables", path.basename(hash));
    if (!fs.existsSync(file)) {
      const draft = `${file}.${process.pid}`;
      fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
      for (const { content } of this.files(hash)) fs.writeFileSync(draft, content, { mode: 0o755 });
      fs.renameSync(draft, file);
    }
    return { program: { kind: "executable", path: file, variables }, digest: hash };
  }

  /** Writes a bot's files into a folder, and over no file that is there. */
  checkOut(saved: SavedProgram, folder: string): void {
    if (saved.kind === "command") return;
    const mode = saved.kind === "executable" ? 0o777 : 0o666;
    for (const file of this.files(saved.hash)) createFile(folder, file.path, file.content, mode);
  }

  #saveSource(hash: string, { language, entry, files }: Source): void {
    const insert = this.db.prepare("insert or ignore into sources values (?, ?, ?)");
    if (insert.run(hash, language, entry).changes > 0) this.#saveFiles(hash, files);
  }

  #saveFiles(hash: string, files: readonly SourceFile[]): void {
    const insert = this.db.prepare("insert into files values (?, ?, ?)");
    for (const file of files) insert.run(hash, file.path, file.content);
  }
}
