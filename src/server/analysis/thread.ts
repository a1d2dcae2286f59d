// The analyst's thread. It reads the match log through a connection of its own, and never writes.
import os from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { BUILT_IN_GAMES } from "@/catalogue/built-in";
import type { League } from "@/engine";
import type { GameStore } from "../context";
import { openToRead } from "../database/database";
import { openCatalogue } from "../games/catalogue";
import { fitRanks } from "../ladder/fit-ranks";
import { stepSeries } from "../series/step";

export type Question =
  { kind: "ranks"; ladderId: number; league: League } | { kind: "series"; id: number };

export interface Answers {
  ranks: ReturnType<typeof fitRanks>;
  series: ReturnType<typeof stepSeries>;
}

// Pages come first. Only Linux keeps a priority for each thread: elsewhere the site's would fall too.
if (process.platform === "linux") os.setPriority(os.constants.priority.PRIORITY_BELOW_NORMAL);

const db = openToRead(workerData);
const store: GameStore = { db, games: openCatalogue({ db }, BUILT_IN_GAMES) };

function answer(question: Question): Answers[keyof Answers] {
  if (question.kind === "ranks") return fitRanks(store, question.ladderId, question.league);
  // The transaction gives it one snapshot, however much the server writes meanwhile.
  return db.transaction(() => stepSeries(store, question.id));
}

parentPort?.on("message", (question: Question) => parentPort?.postMessage(answer(question)));
