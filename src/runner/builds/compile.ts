import fs from "node:fs";
import path from "node:path";
import { languageOf } from "../languages";
import { type Launch, launch } from "../launch";
import type { Source } from "../source";
import { LIBRARY_LINKS, showing } from "../toolchains/search";
import type { BuildSteps, Places, Toolchain } from "../toolchains/toolchain";
import { homeOf, launchIn, type RunnerSettings, SOURCE_FOLDER } from "./layout";
import { RAW_LOG_BYTES, readableLog, withFileNamed } from "./log";
import { projectOf } from "./project";
import { limitTime } from "./time-limit";

const BUILD_LIMITS = { seconds: 120, memoryMb: 2048, productMb: 128, stackMb: 64 };

/** Linux starts no program with an argument of over 128 KB. */
const MOST_SCRIPT_BYTES = 126 * 1024;

interface Order {
  source: Source;
  toolchain: Toolchain;
  /** An empty folder, for the source and the product. */
  folder: string;
  /** The folder of the toolchain's `prebuild`. */
  prebuilt: string | undefined;
}

/** The log of a build that succeeded holds its warnings. */
interface Compiled {
  ok: boolean;
  log: string;
}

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

function placesOf({ toolchain, folder, prebuilt }: Order, settings: RunnerSettings): Places {
  const scratch = settings.sandbox ? "/tmp" : path.join(folder, SCRATCH_FOLDER);
  return {
    home: homeOf(folder, settings),
    scratch,
    product: path.join(scratch, toolchain.product ?? ""),
    prebuilt: prebuilt && homeOf(prebuilt, settings, "/prebuilt"),
  };
}

/**
 * In the sandbox the compiler can write only to folders of its own, which have a size, and the product
 * leaves through stdout. So no build can fill the host's disk.
 */
function planBuild(order: Order, { commands, env }: BuildSteps, settings: RunnerSettings): Launch {
  const { toolchain, folder } = order;
  const { scratch, product, prebuilt } = placesOf(order, settings);
  const script = [
    ...commands.map(logged),
    ...(toolchain.product ? [`cat ${shellWord(product)}`] : []),
  ].join(" && ");
  const mounts = [
    ...toolchain.mounts,
    ...(toolchain.buildMounts ?? []),
    ...showing(...LIBRARY_LINKS),
    ...(order.prebuilt ? [{ show: order.prebuilt, at: prebuilt }] : []),
  ];
  const confinement = { role: "compiler", mounts, reserveMb: BUILD_LIMITS.memoryMb } as const;
  return launchIn(
    folder,
    { command: ["/bin/sh", "-c", script], env: { HOME: scratch, TMPDIR: scratch, ...env } },
    { confinement, stackMb: BUILD_LIMITS.stackMb, hasOwnCopy: true },
    settings,
  );
}

/** Runs the compiler, and keeps its product. `problem` is set where its own words don't tell. */
async function runCompiler(
  order: Order,
  steps: BuildSteps,
  settings: RunnerSettings,
): Promise<Compiled & { problem?: string }> {
  const { toolchain, folder } = order;
  const limitSeconds = settings.buildSeconds ?? BUILD_LIMITS.seconds;
  const productMb = settings.productMb ?? BUILD_LIMITS.productMb;
  const ownScratch = path.join(folder, SCRATCH_FOLDER);
  fs.mkdirSync(ownScratch);
  const plan = planBuild(order, steps, settings);
  const compiler = await launch(plan);

  const printed = new Head(RAW_LOG_BYTES);
  const product = new Head(productMb * 2 ** 20);
  compiler.stderr.on("data", printed.add);
  compiler.stdout.on("data", product.add);
  const limit = limitTime(compiler, limitSeconds);
  compiler.begin();
  compiler.stdin.end();
  const { code } = await compiler.exited;
  const isOverdue = limit.end();
  fs.rmSync(ownScratch, { recursive: true, force: true });

  const log = printed.bytes.toString().replaceAll(`${plan.cwd}/`, "");
  const refuse = (problem?: string): Compiled & { problem?: string } => ({
    ok: false,
    log,
    problem,
  });
  if (isOverdue) return refuse(`The build was stopped at its limit of ${limitSeconds} seconds.`);
  if (code !== 0)
    return refuse(log.trim() ? undefined : `The compiler failed with exit code ${code}.`);
  if (product.isCut) return refuse(`The built program is over ${productMb} MB.`);
  if (toolchain.product) {
    fs.writeFileSync(path.join(folder, toolchain.product), product.bytes, { mode: 0o755 });
  }
  return { ok: true, log };
}

export async function compile(given: Order, settings: RunnerSettings): Promise<Compiled> {
  const { toolchain } = given;
  const source = toolchain.adapt?.(given.source) ?? given.source;
  const order = { ...given, source };
  const steps = toolchain.build(projectOf(source), placesOf(order, settings));
  if (steps.refusal) return { ok: false, log: steps.refusal };
  if (Buffer.byteLength(steps.commands.map(logged).join(" && ")) > MOST_SCRIPT_BYTES) {
    return {
      ok: false,
      log: "The project has too many parts, or their paths are too long, to be built.",
    };
  }
  writeFiles(order);
  const { ok, log, problem } = await runCompiler(order, steps, settings);
  const named =
    source === given.source ? log : withFileNamed(log, source.entry, given.source.entry);
  const notes = [...(problem ? [problem] : []), ...(steps.notes ?? [])];
  return {
    ok,
    log: readableLog(named, { language: languageOf(source.language), toolchain }, notes),
  };
}
