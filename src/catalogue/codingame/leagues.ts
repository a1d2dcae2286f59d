import path from "node:path";
import { LEAGUE_NAMES, type League, leagueAbove, quote } from "@/engine";
import { languageOfName } from "@/runner/reading/detect-language";
import { textOf } from "../packs/files";
import { parseStub } from "../stub";
import { foldersOf, type Level, pathIn } from "./config-folder";
import type { Draft } from "./draft";
import { plainTextOf } from "./html";

const STUB = "stub.txt";
const LONGEST_NEWS = 1000;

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

function bossFile({ config }: Draft, level: Level): string | undefined {
  const bosses = foldersOf(level).map((folder) =>
    config.paths.filter((file) => file.replace(/\.\w+$/, "") === `${folder}Boss`),
  );
  const nearest = bosses.find((files) => files.length > 0);
  return nearest?.find(languageOfName) ?? nearest?.[0];
}

function addBoss(draft: Draft, level: Level): string | undefined {
  const file = bossFile(draft, level);
  if (!file) return undefined;
  const code = languageOfName(file) && textOf(draft.config, file);
  if (code && PRINTS.test(code)) {
    const place = `bots/${level.league}-boss${path.extname(file)}`;
    draft.files.set(place, code);
    return place;
  }
  const problem =
    code === undefined ? "botladder does not run its language" : "it is a placeholder";
  draft.notes.add(`The boss ${quote(file)} is left out: ${problem}.`);
  return undefined;
}

function newsOf({ config }: Draft, level: Level): string | undefined {
  const file = level.number > 1 && pathIn(config, level, "welcome_en.html");
  const news = file ? plainTextOf(textOf(config, file) ?? "") : "";
  return news.length > LONGEST_NEWS ? `${news.slice(0, LONGEST_NEWS - 1)}…` : news || undefined;
}

function stubOf({ config, notes }: Draft, level: Level): string | undefined {
  const file = pathIn(config, level, STUB);
  const text = file && textOf(config, file);
  if (!file || !text?.trim()) return undefined;
  const stub = parseStub(text);
  if (stub.ok) return text;
  notes.add(`${quote(file)} is left out, so no starters are made from it. ${stub.message}`);
  return undefined;
}

function noteTop(draft: Draft, leagues: ImportedLeague[]): void {
  const open = leagues.find(({ boss }) => !boss);
  const last = leagues.at(-1);
  const above = last && leagueAbove(last.id);
  if (open && open.id !== "legend") {
    const name = LEAGUE_NAMES[open.id];
    draft.notes.add(`${name} has no boss, so a ladder ends there until an organiser gives it one.`);
  }
  if (last?.boss && above) {
    const [name, next] = [LEAGUE_NAMES[last.id], LEAGUE_NAMES[above]];
    draft.notes.add(`${name} has a boss, so ${next} is added above it, with the same rules.`);
  }
}

/** Adds the bosses and stubs to the draft. */
export function addLeagues(draft: Draft): ImportedLeague[] {
  let stubBelow: string | undefined;
  const leagues = draft.levels.map((level): ImportedLeague => {
    const stub = stubOf(draft, level);
    const isFirst = level.number === 1;
    const place = isFirst ? STUB : `stubs/${level.league}.txt`;
    const hasChanged = stub !== undefined && stub !== stubBelow;
    if (hasChanged) draft.files.set(place, stub);
    stubBelow = stub;
    return {
      id: level.league,
      level: level.number,
      boss: addBoss(draft, level),
      news: newsOf(draft, level),
      stub: hasChanged && !isFirst ? place : undefined,
    };
  });
  noteTop(draft, leagues);
  return leagues;
}
