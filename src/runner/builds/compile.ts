import fs from "node:fs";
import path from "node:path";
import { launch } from "../launch";
import type { Source } from "../source";
import { LIBRARY_LINKS, showing } from "../toolchains/search";
import type { Toolchain } from "../toolchains/toolchain";
import { homeOf, launchIn, type RunnerSettings, SOURCE_FOLDER } from "./layout";

export const BUILD_LIMITS = { seconds: 120, memoryMb: 2048, productMb: 128, logKb: 16 };

export type Compiled = { ok: true } | { ok: false; log: string };

function shellWord(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

function writeFiles(folder: string, source: Source, toolchain: Toolchain): void {
  const sourceFolder = path.join(folder, SOURCE_FOLDER);
  for (const { path: name, content } of source.files) {
    const file = path.join(sourceFolder, name);
    if (!file.startsWith(sourceFolder + path.sep)) {
      throw new Error(`The path ${JSON.stringify(name)} leads out of the bot's folder.`);
    }
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }
  for (const [name, text] of Object.entries(toolchain.supportFiles ?? {})) {
    fs.writeFileSync(path.join(folder, name), text);
  }
}

/** Keeps the start of a stream, and drains the rest. */
class Head {
  readonly #chunks: Buffer[] = [];
  #length = 0;

  constructor(private readonly limit: number) {}

  get isCut(): boolean {
    return this.#length > this.limit;
  }

  get bytes(): Buffer {
    return Buffer.concat(this.#chunks).subarray(0, this.limit);
  }

  add = (chunk: Buffer): void => {
    if (!this.isCut) this.#chunks.push(chunk);
    this.#length += chunk.length;
  };
}

function readableLog(log: Head, home: string): string {
  const text = log.bytes.toString().replaceAll(`${home}/${SOURCE_FOLDER}/`, "").trimEnd();
  return log.isCut ? `${text}\n[The log is cut at ${BUILD_LIMITS.logKb} KB.]` : text;
}

/**
 * Builds a source in an empty folder. In the sandbox the compiler can write only to its own /tmp,
 * which has a size, and the product leaves through stdout. So no build can fill the host's disk.
 */
export async function compile(
  source: Source,
  toolchain: Toolchain,
  folder: string,
  settings: RunnerSettings,
  limitSeconds = BUILD_LIMITS.seconds,
): Promise<Compiled> {
  writeFiles(folder, source, toolchain);
  const home = homeOf(folder, settings);
  const ownScratch = path.join(folder, "scratch");
  if (!settings.sandbox) fs.mkdirSync(ownScratch);
  const scratch = settings.sandbox ? "/tmp" : ownScratch;
  const places = { home, scratch, product: path.join(scratch, toolchain.product ?? "") };
  const { commands, env } = toolchain.build(source, places);
  const script = [
    ...commands.map((command) => `${command.map(shellWord).join(" ")} >&2`),
    ...(toolchain.product ? [`cat ${shellWord(places.product)}`] : []),
  ].join(" && ");
  const mounts = [
    ...toolchain.mounts,
    ...(toolchain.buildMounts ?? []),
    ...showing(...LIBRARY_LINKS),
  ];
  const compiler = await launch(
    launchIn(
      folder,
      { command: ["/bin/sh", "-c", script], env: { HOME: scratch, TMPDIR: scratch, ...env } },
      { role: "compiler", mounts, reserveMb: BUILD_LIMITS.memoryMb },
      settings,
    ),
  );

  const log = new Head(BUILD_LIMITS.logKb * 1024);
  const product = new Head(BUILD_LIMITS.productMb * 2 ** 20);
  compiler.stderr.on("data", log.add);
  compiler.stdout.on("data", product.add);
  let isOverdue = false;
  const timer = setTimeout(() => {
    isOverdue = true;
    void compiler.kill();
  }, limitSeconds * 1000);
  compiler.begin();
  compiler.stdin.end();
  const { code } = await compiler.exited;
  clearTimeout(timer);
  fs.rmSync(ownScratch, { recursive: true, force: true });

  const said = readableLog(log, home);
  const refuse = (reason: string): Compiled => ({ ok: false, log: `${said}\n${reason}`.trim() });
  if (isOverdue) return refuse(`The build was stopped at its limit of ${limitSeconds} seconds.`);
  if (code !== 0) return refuse(said ? "" : `The compiler failed with exit code ${code}.`);
  if (product.isCut) return refuse(`The built program is over ${BUILD_LIMITS.productMb} MB.`);
  if (toolchain.product) {
    fs.writeFileSync(path.join(folder, toolchain.product), product.bytes, { mode: 0o755 });
  }
  return { ok: true };
}
