import fs from "node:fs";
import path from "node:path";
import { type Launch, launch } from "../launch";
import type { Source } from "../source";
import { LIBRARY_LINKS, showing } from "../toolchains/search";
import type { Toolchain } from "../toolchains/toolchain";
import { homeOf, launchIn, type RunnerSettings, SOURCE_FOLDER } from "./layout";
import { limitTime } from "./time-limit";

const BUILD_LIMITS = { seconds: 120, memoryMb: 2048, productMb: 128, logKb: 16 };

interface Order {
  source: Source;
  toolchain: Toolchain;
  /** An empty folder, for the source and the product. */
  folder: string;
  /** The folder of the toolchain's `prebuild`. */
  prebuilt: string | undefined;
}

/** An objection is the log of a failed `importCheck`. */
type Compiled = { ok: true; objection?: string } | { ok: false; log: string };

/** No compiler of ours ends with this. */
const OBJECTION_CODE = 77;

/** Where a build without a sandbox writes, inside its own folder. */
const SCRATCH_FOLDER = "scratch";

function shellWord(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

function logged(command: string[]): string {
  return `${command.map(shellWord).join(" ")} >&2`;
}

function writeFile(file: string, content: string | Uint8Array): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

function writeFiles({ folder, source, toolchain }: Order): void {
  const sourceFolder = path.join(folder, SOURCE_FOLDER);
  for (const { path: name, content } of source.files) {
    const file = path.join(sourceFolder, name);
    if (!file.startsWith(sourceFolder + path.sep)) {
      throw new Error(`The path ${JSON.stringify(name)} leads out of the bot's folder.`);
    }
    writeFile(file, content);
  }
  for (const [name, text] of Object.entries(toolchain.supportFiles ?? {})) {
    writeFile(path.join(folder, name), text);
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
 * In the sandbox the compiler can write only to its own /tmp, which has a size, and the product
 * leaves through stdout. So no build can fill the host's disk.
 */
function planBuild(order: Order, settings: RunnerSettings): Launch {
  const { source, toolchain, folder } = order;
  const scratch = settings.sandbox ? "/tmp" : path.join(folder, SCRATCH_FOLDER);
  const product = path.join(scratch, toolchain.product ?? "");
  const prebuilt = order.prebuilt && homeOf(order.prebuilt, settings, "/prebuilt");
  const home = homeOf(folder, settings);
  const { commands, importCheck, env } = toolchain.build(source, {
    home,
    scratch,
    product,
    prebuilt,
  });
  const checksImports = importCheck && source.files.length > 1;
  const script = [
    ...commands.map(logged),
    ...(toolchain.product ? [`cat ${shellWord(product)}`] : []),
    ...(checksImports ? [`{ ${logged(importCheck)} || exit ${OBJECTION_CODE}; }`] : []),
  ].join(" && ");
  const mounts = [
    ...toolchain.mounts,
    ...(toolchain.buildMounts ?? []),
    ...showing(...LIBRARY_LINKS),
    ...(order.prebuilt ? [{ show: order.prebuilt, at: prebuilt }] : []),
  ];
  return launchIn(
    folder,
    { command: ["/bin/sh", "-c", script], env: { HOME: scratch, TMPDIR: scratch, ...env } },
    { role: "compiler", mounts, reserveMb: BUILD_LIMITS.memoryMb },
    settings,
  );
}

export async function compile(given: Order, settings: RunnerSettings): Promise<Compiled> {
  const { toolchain, folder } = given;
  const order = { ...given, source: toolchain.adapt?.(given.source) ?? given.source };
  const limitSeconds = settings.buildSeconds ?? BUILD_LIMITS.seconds;
  const productMb = settings.productMb ?? BUILD_LIMITS.productMb;
  const ownScratch = path.join(folder, SCRATCH_FOLDER);
  fs.mkdirSync(ownScratch);
  writeFiles(order);
  const compiler = await launch(planBuild(order, settings));

  const log = new Head(BUILD_LIMITS.logKb * 1024);
  const product = new Head(productMb * 2 ** 20);
  compiler.stderr.on("data", log.add);
  compiler.stdout.on("data", product.add);
  const limit = limitTime(compiler, limitSeconds);
  compiler.begin();
  compiler.stdin.end();
  const { code } = await compiler.exited;
  const isOverdue = limit.end();
  fs.rmSync(ownScratch, { recursive: true, force: true });

  const said = readableLog(log, homeOf(folder, settings));
  const refuse = (reason: string): Compiled => ({ ok: false, log: `${said}\n${reason}`.trim() });
  if (isOverdue) return refuse(`The build was stopped at its limit of ${limitSeconds} seconds.`);
  const isObjectedTo = code === OBJECTION_CODE;
  if (code !== 0 && !isObjectedTo)
    return refuse(said ? "" : `The compiler failed with exit code ${code}.`);
  if (product.isCut) return refuse(`The built program is over ${productMb} MB.`);
  if (toolchain.product) {
    fs.writeFileSync(path.join(folder, toolchain.product), product.bytes, { mode: 0o755 });
  }
  return { ok: true, objection: isObjectedTo ? said : undefined };
}
