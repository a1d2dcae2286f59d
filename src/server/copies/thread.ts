// What the copy check's threads can do. They only read the database.
import { BUILT_IN_GAMES } from "@/catalogue/built-in";
import { givenCode } from "@/catalogue/given-code";
import { codeOf } from "@/runner/reading/code-files";
import {
  fingerprintsOf,
  type GivenPhrases,
  givenPhrases,
  likenessOf,
  type Passage,
  sharedPassages,
} from "@/similarity";
import type { GameStore } from "../context";
import { openToRead } from "../database/database";
import { openCatalogue } from "../games/catalogue";
import { gameOf } from "../games/games";
import { ladderById } from "../games/ladders";
import { letPagesGoFirst } from "../side-thread";
import { loadSource } from "../submissions/sources";
import { type Ranking, rankEntrants } from "./ranking";

letPagesGoFirst();

interface Task {
  databaseFile: string;
  /** Their games' starters are left out. */
  ladderIds: number[];
}

export interface Overlap {
  similarity: number;
  passages: Passage[];
}

function reading<Result>(
  { databaseFile, ladderIds }: Task,
  work: (store: GameStore, given: GivenPhrases) => Result,
): Result {
  const db = openToRead(databaseFile);
  try {
    const store = { db, games: openCatalogue({ db }, BUILT_IN_GAMES) };
    const games = ladderIds.map((id) => gameOf(store, ladderById(store, id)));
    return work(store, givenPhrases(games.flatMap(givenCode)));
  } finally {
    db.$client.close();
  }
}

export function rank(task: Task): Ranking {
  return reading(task, (store, given) => rankEntrants(store, task.ladderIds, given));
}

/** Undefined if either source has just been erased. */
export function overlap(task: Task & { hashes: string[] }): Overlap | undefined {
  return reading(task, (store, given) => {
    const sources = store.db.transaction(() => task.hashes.map((hash) => loadSource(store, hash)));
    const [a, b] = sources.map((source) => source && codeOf(source).files);
    if (!a || !b) return undefined;
    const { similarity } = likenessOf(fingerprintsOf(a, given), fingerprintsOf(b, given));
    return { similarity, passages: sharedPassages(a, b, given) };
  });
}
