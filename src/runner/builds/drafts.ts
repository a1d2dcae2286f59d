// A worker that is killed leaves its draft behind, so one that is alive keeps touching its own.
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDraftOf } from "./names";

const TOUCH_EVERY_MS = 250;
const ABANDONED_AFTER_MS = 5000;

export async function whileMaking<Result>(draft: string, work: Promise<Result>): Promise<Result> {
  const touch = (): void => fs.utimes(draft, new Date(), new Date(), () => {});
  const timer = setInterval(touch, TOUCH_EVERY_MS);
  return work.finally(() => clearInterval(timer));
}

export async function untilNobodyMakes(cacheFolder: string, build: string): Promise<void> {
  const isUnderWay = (name: string): boolean => {
    if (!isDraftOf(build, name)) return false;
    const stats = fs.statSync(path.join(cacheFolder, name), { throwIfNoEntry: false });
    return Math.abs(Date.now() - (stats?.mtimeMs ?? 0)) < ABANDONED_AFTER_MS;
  };
  while (fs.existsSync(cacheFolder) && fs.readdirSync(cacheFolder).some(isUnderWay)) {
    await sleep(TOUCH_EVERY_MS);
  }
}
