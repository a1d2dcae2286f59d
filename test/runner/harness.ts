import fs from "node:fs";
import path from "node:path";
import { onTestFinished } from "vitest";
import { createLocalQueue } from "@/queue/local-queue";
import { planBot } from "@/runner/bots/plans";
import { withBots } from "@/runner/bots/table";
import { buildNewBot } from "@/runner/builds/cache";
import { probeSandbox } from "@/runner/host";
import { findToolchain, languageOf } from "@/runner/languages";
import { programOf } from "@/runner/source";

const isCi = Boolean(process.env.CI);
const status = await probeSandbox();

/** In CI a missing sandbox fails the tests. Elsewhere they do without it, or skip. */
export const hasSandbox = status.available || isCi;

export function needSandbox({ skip }) {
  if (!hasSandbox) skip(`${status.reason} ${status.advice}`);
}

export async function needLanguage({ skip }, language) {
  if (!isCi && !(await findToolchain(language))) skip(languageOf(language).advice);
}

/** Private, like a real data folder, and with a name that would trip up careless quoting. */
export const dataFolder = fs.mkdtempSync(path.join(process.env.TEST_RUN_FOLDER, "bøt's data "));
/** Test files that share a process share these builds, which spares Go half a minute in each. */
export const cacheFolder = path.join(dataFolder, "builds");

const sources = new Map();

/** A program from one text, or from texts by path, of which the first is the entry. */
export function program(language, code) {
  const texts = typeof code === "string" ? { [languageOf(language).defaultFile]: code } : code;
  const files = Object.entries(texts).map(([path, text]) => ({ path, content: Buffer.from(text) }));
  const source = { language, entry: files[0].path, files };
  const named = programOf(source);
  sources.set(named.hash, source);
  return named;
}

export const python = (code) => program("python", `import os, sys, time\n${code}`);
export const command = (line) => ({ kind: "command", line });

const fetchSource = async (hash) => sources.get(hash);

export function build(bot, { sandbox = hasSandbox, ...rest } = {}) {
  return buildNewBot(bot, { cacheFolder, sandbox, ...rest }, fetchSource);
}

/** Long enough that no bot times out by accident, however slow the machine. */
const AMPLE_MS = 20_000;

/** Seats the bots, and gives `play` a function for each that asks it for its next answer. */
export async function sit(bots, play, { sandbox = hasSandbox, memoryMb = 768, noTimeout } = {}) {
  const plans = [];
  for (const bot of bots) {
    plans.push(await planBot(bot, memoryMb, { cacheFolder, sandbox }, fetchSource));
  }
  return withBots(plans, noTimeout ?? false, (contestants) =>
    play(
      ...contestants.map((contestant) => {
        let turn = 0;
        const ask = (question) =>
          contestant.ask({
            input: "go\n",
            answerLines: 1,
            turn: ++turn,
            limitMs: AMPLE_MS,
            ...question,
          });
        return Object.assign(ask, { dismiss: (input) => contestant.dismiss(input) });
      }),
    ),
  );
}

/** One bot's replies to some questions, up to its first fault. */
export async function converse(bot, questions = [{}], options = {}) {
  const replies = [];
  const play = async (ask) => {
    for (const question of questions) {
      replies.push(await ask(question));
      if (replies.at(-1).fault) return;
    }
  };
  const { stderr } = await sit([bot], play, options);
  const { lines, fault, ms } = replies.at(-1);
  return { replies, lines, fault, ms, stderr: stderr[0] };
}

/** A queue of real workers, which is closed when the test ends. */
export function openQueue(options = {}) {
  const loadSource = (hash) => sources.get(hash);
  const queue = createLocalQueue({
    workers: 1,
    cacheFolder,
    sandbox: hasSandbox,
    loadSource,
    ...options,
  });
  onTestFinished(() => queue.close());
  return queue;
}

export function matchOf(...programs) {
  return { kind: "match", game: "crystal-rush", league: "bronze", seed: "1", programs };
}
