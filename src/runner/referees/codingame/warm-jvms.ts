// A JVM needs longer to start than most matches take, so a worker keeps its last few running.
import { sourceLaunch } from "../../bots/plans";
import type { Build } from "../../builds/cache";
import type { RunnerSettings } from "../../builds/layout";
import type { Launch } from "../../launch";
import { REFEREE_LIMITS } from "../limits";
import { RefereeProcess } from "../referee-process";
import type { Line } from "./dialogue";
import { MARKS } from "./launcher";

/** docs/codingame.md lists these too. */
const KEPT = { jvms: 2, idleSeconds: 60, matches: 100 };

/** The rest of a referee's memory is for its classes and its compiled code. */
const HEAP_MB = REFEREE_LIMITS.memoryMb / 2;

const FLAGS = [
  // Guice before version 5 defines its classes through a private method of the JDK.
  "--add-opens=java.base/java.lang=ALL-UNNAMED",
  // Gson reads private fields, as Java 8 let it when the older games were written.
  "--add-opens=java.base/java.util=ALL-UNNAMED",
  // A game's classes last for one match, which is too short for the second compiler to pay.
  "-XX:TieredStopAtLevel=1",
  "-Djava.awt.headless=true",
  "-Dgame.mode=multi",
  // The SDK would log every input and view. The first of these overrules a Log4j in the jar.
  "-Dorg.apache.commons.logging.LogFactory=org.apache.commons.logging.impl.LogFactoryImpl",
  "-Dorg.apache.commons.logging.Log=org.apache.commons.logging.impl.NoOpLog",
];

interface Jvm {
  key: string;
  process: RefereeProcess;
  matches: number;
}

/** Each with the timer that will end it, the longest idle first. */
const idle = new Map<Jvm, NodeJS.Timeout>();

function jvmLaunch(build: Build, settings: RunnerSettings): Launch {
  const plan = sourceLaunch(build, HEAP_MB, settings);
  const ownScratch = settings.sandbox ? ["/tmp"] : [];
  return { ...plan, command: [...plan.command.toSpliced(1, 0, ...FLAGS), ...ownScratch] };
}

function wake(jvm: Jvm): Jvm {
  clearTimeout(idle.get(jvm));
  idle.delete(jvm);
  jvm.process.setNeeded(true);
  return jvm;
}

async function rest(jvm: Jvm): Promise<void> {
  const end = (which: Jvm): Promise<void> => wake(which).process.kill();
  jvm.process.setNeeded(false);
  idle.set(jvm, setTimeout(end, KEPT.idleSeconds * 1000, jvm).unref());
  await Promise.all([...idle.keys()].slice(0, -KEPT.jvms).map(end));
}

async function jvmFor(build: Build, settings: RunnerSettings): Promise<Jvm> {
  const key = JSON.stringify([build.folder, settings.sandbox]);
  const warm = [...idle.keys()].find((jvm) => jvm.key === key && jvm.process.isAlive);
  if (warm) return wake(warm);
  return { key, process: await RefereeProcess.start(jvmLaunch(build, settings)), matches: 0 };
}

async function isReadyForMore({ process, matches }: Jvm): Promise<boolean> {
  return matches < KEPT.matches && (await process.readLine().catch(() => "")) === MARKS.ready;
}

/** A JVM for one match of the jar in this build: a warm one, if there is one. */
export async function lineToJar(build: Build, settings: RunnerSettings): Promise<Line> {
  const jvm = await jvmFor(build, settings);
  const { process } = jvm;
  jvm.matches += 1;
  process.startMatch();
  return {
    process,
    close: async (isOver) => (isOver && (await isReadyForMore(jvm)) ? rest(jvm) : process.kill()),
  };
}
