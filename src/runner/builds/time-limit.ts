import { Meter } from "../clock/meter";
import type { Launched } from "../launch";

const LOOK_EVERY_MS = 250;

/**
 * Ends a compiler that has had its time. A slow build shares its core, so as with a bot, waiting
 * for the core does not count. `end` stops the watch, and says whether the limit was reached.
 */
export function limitTime(compiler: Launched, seconds: number): { end(): boolean } {
  const meter = new Meter(compiler.pid, undefined);
  const startedAt = performance.now();
  let isOverdue = false;
  const timer = setInterval(() => {
    meter.findChildren();
    const { exactMs, coarseMs, waitMs } = meter.read();
    const usedMs = Math.max(exactMs + coarseMs, performance.now() - startedAt - waitMs);
    if (usedMs < seconds * 1000) return;
    isOverdue = true;
    void compiler.kill();
  }, LOOK_EVERY_MS);
  return {
    end() {
      clearInterval(timer);
      meter.close();
      return isOverdue;
    },
  };
}
