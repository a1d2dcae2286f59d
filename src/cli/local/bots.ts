import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import type { GameKit } from "@/catalogue/kit";
import { ALL_LEAGUES, type League, quote, rivalOf, unknownChoice } from "@/engine";
import type { Program, Variables } from "@/runner/jobs";
import { findLanguage, languageIds } from "@/runner/languages";
import { type SourceReading, sourceFromPath, sourceFromText } from "@/runner/reading";
import { languageOfName } from "@/runner/reading/detect-language";
import { type LanguageId, programOf, type Source } from "@/runner/source";
import { CommandError, UsageError } from "../errors";
import { printable } from "../terminal";
import { digestOf, isExecutable } from "./executables";
import { parseVariables } from "./variables";

const ENTRY_MARK = "::";

interface Runnable {
  program: Program;
  source?: Source;
  /** The player's own file, if that is the whole source. Compilers know it by another name. */
  file?: string;
  /** The hash of an executable's content. */
  digest?: string;
}

export interface LocalBot extends Runnable {
  /** As it was typed, made safe to print, and numbered if another bot was typed alike. */
  name: string;
}

/** The same build, started with these parameters as well as its own. */
export function withVariables<Bot extends Runnable>(bot: Bot, variables: Variables): Bot {
  const { program } = bot;
  return { ...bot, program: { ...program, variables: { ...program.variables, ...variables } } };
}

/** Splits `BOT@name=value`. A command has `@` of its own, and a path that exists is a path. */
export function splitVariables(text: string): { bare: string; variables?: Variables } {
  const [, bare, rest] = /^(.+)@([^@]*)$/s.exec(text) ?? [];
  if (bare === undefined || rest === undefined) return { bare: text };
  const place = placeOf(text);
  // With an entry file, the place may exist while the `@` comes after it.
  const isPath = existsSync(place) && !text.includes("@", text.indexOf(place) + place.length);
  const isFileName = !rest.includes("=") && /[./\\]/.test(rest);
  if (splitPrefix(text).prefix === "cmd" || isPath || isFileName) return { bare: text };
  return { bare, variables: parseVariables(rest) };
}

/** The file, folder or archive that a bot with no parameters would be read from. */
export function placeOf(text: string): string {
  const { prefix, rest } = splitPrefix(text);
  return splitEntry(findLanguage(prefix) ? rest : text).place;
}

/** Finds the bots that the command line names. Without their game, they can only be the user's own. */
export async function resolveBots(
  game: GameKit | undefined,
  typed: readonly string[],
  league: League,
): Promise<LocalBot[]> {
  const bots: LocalBot[] = [];
  for (const [index, text] of typed.entries()) {
    const number = typed.indexOf(text) === typed.lastIndexOf(text) ? "" : ` (${index + 1})`;
    const { bare, variables } = splitVariables(text);
    const bot = { name: `${printable(text)}${number}`, ...(await resolveBot(game, bare, league)) };
    bots.push(variables ? withVariables(bot, variables) : bot);
  }
  return bots;
}

async function resolveBot(
  game: GameKit | undefined,
  text: string,
  league: League,
): Promise<Runnable> {
  const { prefix, rest } = splitPrefix(text);
  if (prefix === "cmd") return command(rest);
  if (!game) return botOnDisk(text);
  if (prefix === "boss") return houseBot(game, bossName(game, rest), league);
  if (prefix === "house") return houseBot(game, rest, league);
  if (prefix === "starter") return starter(game, rest, league);
  const isHouseName = game.houseBots.some(({ name }) => name === text);
  if (isHouseName && isFolderWithoutCode(text)) return houseBot(game, text, league);
  const isPath = existsSync(splitEntry(text).place) || /[./\\]/.test(text);
  if (isPath || findLanguage(prefix)) return botOnDisk(text);
  return houseBot(game, text, league, " Or give the path of a file that exists.");
}

/** A file, folder or archive, with any language before it and any entry file after it. */
export function botOnDisk(text: string): Promise<Runnable> {
  const { prefix, rest } = splitPrefix(text);
  return findLanguage(prefix) ? fromDisk(rest, prefix) : fromDisk(text);
}

function isFolderWithoutCode(place: string): boolean {
  if (!statSync(place, { throwIfNoEntry: false })?.isDirectory()) return false;
  const names = readdirSync(place, { recursive: true, encoding: "utf8" });
  return !names.some((name) => languageOfName(name));
}

function splitPrefix(text: string): { prefix: string; rest: string } {
  const [, prefix = "", rest = ""] = /^([a-z]+):(?!:)(.*)$/s.exec(text) ?? [];
  return { prefix, rest };
}

function command(line: string): Runnable {
  if (line.trim() === "") throw new UsageError('Give a command, as in "cmd:julia bot.jl".');
  return { program: { kind: "command", line } };
}

function bossName(game: GameKit, league: string): string {
  const guarded = ALL_LEAGUES.filter((each) => rivalOf(game, each));
  const known = guarded.find((each) => each === league);
  const name = known && rivalOf(game, known);
  if (!name) throw new UsageError(unknownChoice("league for a boss:", league, guarded));
  return name;
}

function houseBot(game: GameKit, name: string, league: League, advice = ""): Runnable {
  const names = game.houseBots.map((bot) => bot.name);
  if (!names.includes(name)) throw new UsageError(unknownChoice("house bot", name, names) + advice);
  return fromSource(game.houseBot(name, league));
}

function starter(game: GameKit, language: string, league: League): Runnable {
  if (findLanguage(language)) {
    const text = game.starter(language, league);
    if (text !== undefined) return fromReading(language, sourceFromText(language, text));
  }
  const offered = languageIds().filter((id) => game.starter(id, league) !== undefined);
  throw new UsageError(unknownChoice("language for a starter:", language, offered));
}

async function fromDisk(text: string, language?: LanguageId): Promise<Runnable> {
  const { place, entry } = splitEntry(text);
  if (!existsSync(place)) {
    const misspelled = /^([\w+#]+):./.exec(place)?.[1];
    const advice = misspelled ? ` ${unknownChoice("language", misspelled, languageIds())}` : "";
    throw new UsageError(`There is no file or folder ${quote(place)}.${advice}`);
  }
  if (!language && (await isExecutable(place))) {
    const digest = await digestOf(place);
    return { program: { kind: "executable", path: path.resolve(place) }, digest };
  }
  const bot = fromReading(place, await sourceFromPath(place, { language, entry }));
  return languageOfName(place) && bot.source?.files.length === 1 ? { ...bot, file: place } : bot;
}

function splitEntry(text: string): { place: string; entry?: string } {
  const mark = text.lastIndexOf(ENTRY_MARK);
  if (mark < 0 || existsSync(text)) return { place: text };
  return { place: text.slice(0, mark), entry: text.slice(mark + ENTRY_MARK.length) };
}

function fromReading(place: string, reading: SourceReading): Runnable {
  if (reading.ok) return fromSource(reading.value);
  const [candidate] = reading.entries ?? [];
  if (candidate === undefined) throw new CommandError(`${place}: ${reading.message}`);
  const example = `${place}${ENTRY_MARK}${candidate}`;
  throw new UsageError(`${place}: ${reading.message} Say which, as in ${example}`);
}

function fromSource(source: Source): Runnable {
  return { program: programOf(source), source };
}
