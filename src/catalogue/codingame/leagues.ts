import path from "node:path";
import { ALL_LEAGUES, at, LEAGUE_NAMES, type League, leagueAbove, quote } from "@/engine";
import { languageOfName } from "@/runner/reading/detect-language";
import { parseStub } from "@/stub";
import { textOf } from "../packs/files";
import { foldersOf, pathIn } from "./config-folder";
import type { Draft } from "./draft";
import { plainTextOf } from "./html";

const STUB = "stub.txt";
const LONGEST_NEWS = 1000;
const BRONZE = ALL_LEAGUES.indexOf("bronze");

/** Authors withhold a boss by leaving a word or a comment in its file. A real one prints. */
const PRINTS = /print|write|puts|putc|cout|stdout|console\.log|System\.out/i;

/** A league as game.json lists it. */
export interface ImportedLeague {
  id: League;
  level: number;
  boss?: string;
  news?: string;
  stub?: string;
}

interface Boss {
  extension: string;
  code: string;
}

function bossFile({ config }: Draft, level: number): string | undefined {
  const bosses = foldersOf(level).map((folder) =>
    config.paths.filter((file) => file.replace(/\.\w+$/, "") === `${folder}Boss`),
  );
  const nearest = bosses.find((files) => files.length > 0);
  return nearest?.find(languageOfName) ?? nearest?.[0];
}

function bossOf(draft: Draft, level: number): Boss | undefined {
  const file = bossFile(draft, level);
  if (!file) return undefined;
  const code = languageOfName(file) && textOf(draft.config, file);
  if (code && PRINTS.test(code)) return { extension: path.extname(file), code };
  const problem =
    code === undefined ? "botladder does not run its language" : "it is a placeholder";
  draft.notes.add(`The boss ${quote(file)} is left out: ${problem}.`);
  return undefined;
}

function newsOf({ config }: Draft, level: number): string | undefined {
  const file = pathIn(config, level, "welcome_en.html");
  const news = file ? plainTextOf(textOf(config, file) ?? "") : "";
  return news.length > LONGEST_NEWS ? `${news.slice(0, LONGEST_NEWS - 1)}…` : news || undefined;
}

function stubOf({ config, notes }: Draft, level: number): string | undefined {
  const file = pathIn(config, level, STUB);
  const text = file && textOf(config, file);
  if (!file || !text?.trim()) return undefined;
  const stub = parseStub(text);
  if (stub.ok) return text;
  notes.add(`${quote(file)} is left out, so no starters are made from it. ${stub.message}`);
  return undefined;
}

/** A ladder ends at the first league with no boss, so such a level would hide the full rules. */
function passableLevels(draft: Draft, levels: number[]): { level: number; boss?: Boss }[] {
  return levels.flatMap((level) => {
    const boss = bossOf(draft, level);
    if (boss || level === levels.at(-1)) return { level, boss };
    draft.notes.add(`Level ${level} is left out: with no boss, nobody could move up from it.`);
    return [];
  });
}

function noteTop({ notes }: Draft, { id, boss }: ImportedLeague): void {
  const above = leagueAbove(id);
  if (!above) return;
  notes.add(
    boss
      ? `${LEAGUE_NAMES[id]} has a boss, so ${LEAGUE_NAMES[above]} is added above it, with the same rules.`
      : `${LEAGUE_NAMES[id]} has no boss, so a ladder ends there until an organiser gives it one.`,
  );
}

/** Adds the bosses and stubs to the draft. The last of five levels or fewer is Bronze. */
export function addLeagues(draft: Draft, levels: number[]): ImportedLeague[] {
  const kept = passableLevels(draft, levels);
  const lowest = Math.max(0, BRONZE + 1 - kept.length);
  const add = (place: string, text: string): string => {
    draft.files.set(place, text);
    return place;
  };
  let stubBelow: string | undefined;
  const leagues = kept.map(({ level, boss }, index) => {
    const id = at(ALL_LEAGUES, lowest + index);
    const league: ImportedLeague = { id, level };
    const stub = stubOf(draft, level);
    if (boss) league.boss = add(`bots/${id}-boss${boss.extension}`, boss.code);
    if (index > 0) league.news = newsOf(draft, level);
    if (stub && index === 0) add(STUB, stub);
    else if (stub && stub !== stubBelow) league.stub = add(`stubs/${id}.txt`, stub);
    stubBelow = stub;
    return league;
  });
  noteTop(draft, at(leagues, leagues.length - 1));
  return leagues;
}
