import { at, isAbove, type League, leagueRules, lowestLeague, scoreWordsOf } from "@/engine";
import type { OutsideReferee } from "@/runner/jobs";
import { languageOf } from "@/runner/languages";
import { jarRefereeSource } from "@/runner/referees/codingame/launcher";
import type { SourceProgram } from "@/runner/source";
import { programOf, type Source } from "@/runner/source";
import { parseStub, type Stub, writeStarter } from "@/stub";
import type { GameKit } from "../kit";
import { localesAmong } from "../statement-files";
import { coverOf } from "./assets";
import { BadPack, type PackFiles, textOf } from "./files";
import { type GameJson, readGameJson } from "./game-json";
import { manifestOf } from "./manifest";
import { botPlaces, ownStarter, refereeAt, requirePlace, sourceAt } from "./programs";
import { statementOf } from "./statement";

export interface PackKit extends GameKit {
  files: PackFiles;
  refereeSource(): Source;
}

function refereeOf(files: PackFiles, { referee }: GameJson): Source {
  const isJar = typeof referee !== "string";
  requirePlace(files, "referee", isJar ? referee.codingame : referee);
  return isJar ? jarRefereeSource(files.read(referee.codingame)) : refereeAt(files, referee);
}

function stubIn(files: PackFiles, { leagues }: GameJson, league: League): Stub | undefined {
  const index = leagues.findLastIndex(({ id, stub }) => stub && !isAbove(id, league));
  const path = leagues[index]?.stub ?? "stub.txt";
  if (index >= 0) requirePlace(files, `leagues[${index}].stub`, path);
  const text = textOf(files, path);
  if (text === undefined) return undefined;
  const stub = parseStub(text);
  if (!stub.ok) throw new BadPack(`${path}: ${stub.message}`);
  return stub.value;
}

/** Reads little more than game.json. The rest throws `BadPack` when asked for, if it is unsound. */
export function kitOfPack(files: PackFiles, version = 0): PackKit {
  const game = readGameJson(files);
  const places = botPlaces(files, game);
  const manifest = manifestOf(game, places);
  const { scoreUnit, turnMs } = game;
  const protocol = typeof game.referee === "string" ? "botladder" : "codingame";
  let program: SourceProgram | undefined;
  return {
    ...manifest,
    version,
    files,
    scoreWords: scoreWordsOf(game),
    hasOpenOptions: true,
    cover: coverOf(files),
    statement: (locale) => statementOf(files, at(game.leagues, game.leagues.length - 1).id, locale),
    locales: () => localesAmong(files.paths),
    starter(language, league = lowestLeague(manifest)) {
      const stub = stubIn(files, game, league);
      const { dialect } = languageOf(language);
      return ownStarter(files, language) ?? (stub && dialect && writeStarter(stub, dialect));
    },
    houseBot: (name) => sourceAt(files, places.get(name) ?? name),
    refereeSource: () => refereeOf(files, game),
    jobFor(league) {
      const { options, limits } = leagueRules(manifest, league);
      program ??= programOf(refereeOf(files, game));
      const pack = { hash: files.hash, name: manifest.name, limits, scoreUnit, turnMs };
      const referee: OutsideReferee = { protocol, program, pack };
      return { game: game.id, rulesVersion: version, options, referee };
    },
  };
}
