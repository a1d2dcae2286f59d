// Languages that an organiser adds, each with a settings file. docs/adding-a-language.md has the format.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { z } from "zod";
import { at, quote } from "@/engine";
import { messageOf } from "../errors";
import { asArgument } from "../toolchains/files";
import { findTool, outputOf, showing } from "../toolchains/search";
import type { Toolchain } from "../toolchains/toolchain";
import type { Language } from "./language";

/** What is wrong with a settings file, worded for its author. */
export class BadLanguageFile extends Error {}

/** Together they must fit in one variable of the environment. */
const MOST_LANGUAGES = 15;
const MOST_BYTES = 4096;
const FILE_NAME = /^([a-z]{1,20})\.json$/;
/** These already have a meaning before the colon in a bot's name on the command line. */
const RESERVED_IDS = ["boss", "cmd", "house", "starter"];
/** We can't tell an unknown runtime to give its threads small stacks. */
const FULL_STACKS = 4;
const PLACEHOLDER = /(?<!\$)\{([a-zA-Z]+)\}/g;

function command(placeholders: string[]): z.ZodType<string[]> {
  const isKnown = (word: string): boolean =>
    [...word.matchAll(PLACEHOLDER)].every(([, name = ""]) => placeholders.includes(name));
  const known = placeholders.map((name) => `{${name}}`).join(", ") || "none";
  return z.array(z.string().refine(isKnown, `Unknown placeholder. It may use: ${known}`)).min(1);
}

function hasErrorGroups(pattern: string): boolean {
  try {
    const groups = new RegExp(`${pattern}|`).exec("")?.groups ?? {};
    return "line" in groups && "message" in groups;
  } catch {
    return false;
  }
}

const settingsSchema = z.strictObject({
  name: z
    .string()
    .trim()
    .regex(/^\P{Cc}{1,30}$/u, "Expected up to 30 plain characters"),
  extensions: z
    .array(z.string().regex(/^\.[a-z0-9+]{1,10}$/, 'Expected a dot and small letters, as in ".pl"'))
    .min(1),
  version: command([]),
  build: command(["entry", "files", "product"]).optional(),
  run: command(["entry", "product", "memoryMb"]),
  mounts: z.array(z.string().refine(path.isAbsolute, "Expected an absolute path")).default([]),
  env: z.record(z.string().regex(/^\w+$/), z.string()).default({}),
  errors: z
    .string()
    .refine(hasErrorGroups, "Expected a regular expression with (?<line>…) and (?<message>…)")
    .optional(),
  flush: z.string().max(200).optional(),
  startMs: z.int().min(0).max(5000).default(200),
  runtimeMb: z.int().min(0).max(1024).default(0),
});

type Settings = z.infer<typeof settingsSchema>;

export function languagesFolder(): string {
  const { BOTLADDER_LANGUAGES, XDG_CONFIG_HOME } = process.env;
  const config = XDG_CONFIG_HOME || path.join(os.homedir(), ".config");
  return BOTLADDER_LANGUAGES || path.join(config, "botladder", "languages");
}

function filled(words: string[], values: Record<string, string>, files: string[] = []): string[] {
  return words.flatMap((word) =>
    word === "{files}" ? files : word.replace(PLACEHOLDER, (whole, name) => values[name] ?? whole),
  );
}

/** A sandbox has a PATH of its own, so a command's program is looked up on the host. */
function located([program = "", ...args]: string[]): string[] {
  const isName = !/[/{]/.test(program);
  return [(isName && findTool(program)) || program, ...args];
}

async function findToolchain(settings: Settings): Promise<Toolchain | undefined> {
  const { build, run, mounts, env } = settings;
  const [program = "", ...args] = located(settings.version);
  const said = await outputOf(program, ...args).catch(() => undefined);
  if (said === undefined || !mounts.every(fs.existsSync)) return undefined;
  const programs = [build ?? [], run].map((words) => at(located(words), 0));
  return {
    version: at(said.split("\n"), 0).slice(0, 100) || settings.name,
    mounts: showing(...mounts, ...programs.filter(path.isAbsolute)),
    product: build?.some((word) => word.includes("{product}")) ? "bot" : undefined,
    build({ entry, codeFiles }, { product }) {
      const values = { entry: asArgument(entry), product };
      const commands = build ? [filled(located(build), values, codeFiles.map(asArgument))] : [];
      return { commands, env };
    },
    run(entry, { product }, memoryMb) {
      const values = { entry: asArgument(entry), product, memoryMb: `${memoryMb}` };
      return { command: filled(located(run), values), env, fullStacks: FULL_STACKS };
    },
  };
}

type Naming = Pick<Language, "id" | "name" | "extensions">;

function basicsOf({
  id,
  name,
  extensions,
}: Naming): Naming & Pick<Language, "defaultFile" | "signs"> {
  return { id, name, extensions, defaultFile: `bot${at(extensions, 0)}`, signs: {} };
}

function languageFrom(file: string, text: string): Language {
  const id = FILE_NAME.exec(path.basename(file))?.[1];
  if (!id) throw new Error("Its name must be up to 20 small letters, and then .json.");
  const parsed = settingsSchema.safeParse(JSON.parse(text));
  if (!parsed.success) throw new Error(`\n${z.prettifyError(parsed.error)}`);
  const { name, extensions, version, mounts, errors, flush, startMs, runtimeMb } = parsed.data;
  const needs = [
    `\`${version.join(" ")}\` must work`,
    ...mounts.map((each) => `${each} must exist`),
  ];
  return {
    ...basicsOf({ id, name, extensions }),
    find: () => findToolchain(parsed.data),
    advice: `Install it: by its settings file, ${needs.join(", and ")}.`,
    startMs,
    runtimeMb,
    errorPattern: errors,
    flush,
  };
}

function checkIsNew({ id, name, extensions }: Language, others: readonly Language[]): void {
  if (RESERVED_IDS.includes(id)) throw new Error(`The id ${quote(id)} is reserved.`);
  for (const other of others) {
    const taken = [other.id, other.name, ...other.extensions];
    const clash = [id, name, ...extensions].find((each) => taken.includes(each));
    if (clash) throw new Error(`${quote(clash)} already belongs to ${other.name}.`);
  }
}

function blaming<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new BadLanguageFile(`The language file ${file} can't be used. ${messageOf(error)}`);
  }
}

function readFile(file: string): string {
  if (fs.statSync(file).size > MOST_BYTES) throw new Error(`It is over ${MOST_BYTES} bytes.`);
  return new TextDecoder().decode(fs.readFileSync(file));
}

function readFolder(): [file: string, text: string][] {
  const folder = languagesFolder();
  if (!process.env.BOTLADDER_LANGUAGES && !fs.existsSync(folder)) return [];
  const names = fs.readdirSync(folder).filter((name) => /^[^.].*\.json$/i.test(name));
  if (names.length > MOST_LANGUAGES) {
    throw new BadLanguageFile(`${folder} has over ${MOST_LANGUAGES} language files.`);
  }
  const files = names.sort().map((name) => path.join(folder, name));
  return files.map((file) => [file, blaming(file, () => readFile(file))]);
}

/** Workers and threads start at any time. They get the files as they were when the command began. */
function filesAtStart(): [file: string, text: string][] {
  const handedDown = process.env.BOTLADDER_LANGUAGE_FILES;
  return handedDown ? JSON.parse(handedDown) : readFolder();
}

export function readAddedLanguages(builtIn: readonly Language[]): Language[] {
  const files = filesAtStart();
  const added: Language[] = [];
  for (const [file, text] of files) {
    const language = blaming(file, () => languageFrom(file, text));
    blaming(file, () => checkIsNew(language, [...builtIn, ...added]));
    added.push(language);
  }
  process.env.BOTLADDER_LANGUAGE_FILES = JSON.stringify(files);
  return added;
}

/** A language that only a server has. It is enough to read a bot for that server. */
export function remoteLanguage(named: Naming): Language {
  return {
    ...basicsOf(named),
    find: async () => undefined,
    advice: "Only the server has it.",
    startMs: 0,
    runtimeMb: 0,
  };
}
