import { createHash } from "node:crypto";
import { at, type FaultKind, type Values } from "@/engine";
import type { LocalBot } from "../local/bots";
import { type LocalMatch, mapOf, type Performance } from "../local/match";
import type { Fixture } from "../local/schedule";

type Figures = "seat" | "score" | "rank" | "firstMs" | "meanMs" | "longestMs" | "playerData";

export interface BotSummary extends Pick<Performance, Figures> {
  key: string;
  fault: FaultKind | null;
}

/** What is kept of a match for good. League files hold it as JSON, so fields may only be added. */
export interface Summary {
  seed: string;
  turns: number;
  map: Values;
  testData: Values;
  /** A hash of every answer, by turn and seat. */
  answers: string;
  /** In the fixture's order. */
  bots: BotSummary[];
}

export function shortHash(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 16);
}

/** Names a bot by its content and its parameters, whatever it is called and wherever it lies. */
export function keyOf({ program, digest }: LocalBot): string {
  const variables = Object.entries(program.variables ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  if (program.kind === "source") return shortHash([program.hash, variables]);
  return shortHash([program.kind === "command" ? program.line : digest, variables]);
}

function botSummary(performance: Performance, key: string): BotSummary {
  const { seat, score, rank, firstMs, meanMs, longestMs, playerData } = performance;
  const fault = performance.fault?.kind ?? null;
  return { key, seat, score, rank, fault, firstMs, meanMs, longestMs, playerData };
}

export function summaryOf(match: LocalMatch, fixture: Fixture): Summary {
  const { replay, testData, bots } = match;
  const answers = replay.turns.map((replies) => replies.map((reply) => reply?.lines));
  return {
    seed: replay.seed,
    turns: replay.turns.length,
    map: mapOf(match),
    testData,
    answers: shortHash(answers),
    bots: bots.map((bot, index) => botSummary(bot, keyOf(at(fixture.bots, index)))),
  };
}
