import { type Contestant, type ReportedValues, type StderrEntry, sum } from "@/engine";
import { messageOf } from "../errors";
import { launch } from "../launch";
import { Bot, type Seating } from "./bot";
import { BotProcess } from "./bot-process";
import type { BotPlan } from "./plans";

interface Sitting<Result> {
  result: Result;
  /** By seat. */
  stderr: StderrEntry[][];
  reported: ReportedValues[];
  botsCpuMs: number;
}

/** Starts the bots of a match, lets `play` use them, and ends them whatever happens. */
export async function withBots<Result>(
  plans: readonly BotPlan[],
  noTimeout: boolean,
  play: (contestants: Contestant[]) => Promise<Result>,
): Promise<Sitting<Result>> {
  const processes: BotProcess[] = [];
  const contestants: Contestant[] = [];
  let lastAsked: BotProcess | undefined;
  let result: Result;
  try {
    for (const plan of plans) {
      const launched = await launch(plan.launch).catch((error: unknown) => {
        throw new Error(
          `${plan.terms.unchecked ?? "A bot"} could not be started: ${messageOf(error)}`,
        );
      });
      const own = new BotProcess(launched, plan.compilerThreads);
      const seating: Seating = {
        pauseRivals() {
          for (const other of processes) if (other !== own) other.keepPaused();
        },
        isAskedAgain() {
          const wasLast = lastAsked === own;
          lastAsked = own;
          return wasLast;
        },
      };
      processes.push(own);
      contestants.push(new Bot(own, { ...plan.terms, noTimeout }, seating));
    }
    result = await play(contestants);
  } finally {
    await Promise.all(processes.map((each) => each.kill()));
  }
  return {
    result,
    stderr: processes.map(({ stderr }) => stderr.finish()),
    reported: processes.map(({ values }) => values.finish()),
    botsCpuMs: sum(processes.map(({ clock }) => clock.totalCpuMs)),
  };
}
