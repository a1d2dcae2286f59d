import { parentPort, workerData } from "node:worker_threads";
import { BUILT_IN_GAMES } from "@/catalogue/built-in";
import type { League } from "@/engine";
import type { GameStore } from "../context";
import { openToRead } from "../database/database";
import { openCatalogue } from "../games/catalogue";
import { fitRanks } from "../ladder/fit-ranks";
import { stepSeries } from "../series/step";
import { letPagesGoFirst } from "../side-thread";

export type Question =
  { kind: "ranks"; ladderId: number; league: League } | { kind: "series"; id: number };

export interface Answers {
  ranks: ReturnType<typeof fitRanks>;
  series: ReturnType<typeof stepSeries>;
}

letPagesGoFirst();

const db = openToRead(workerData);
const store: GameStore = { db, games: openCatalogue({ db }, BUILT_IN_GAMES) };

function answer(question: Question): Answers[keyof Answers] {
  if (question.kind === "ranks") return fitRanks(store, question.ladderId, question.league);
  // The transaction gives it one snapshot, however much the server writes meanwhile.
  return db.transaction(() => stepSeries(store, question.id));
}

parentPort?.on("message", (question: Question) => parentPort?.postMessage(answer(question)));
