// Java's verdicts while its compilers are at work, with twice as many busy processes as cores.
import { beforeAll, expect, test } from "vitest";
import { range } from "@/engine";
import { build, matchOf, openQueue, program } from "./harness";
import { loadMachine } from "./under-load";

const MATCHES = 100;

/**
 * Plays Crystal Rush, and thinks for so many milliseconds of processor time a turn. With a name,
 * it thinks on a thread of that name. Its thinking is varied enough to keep a compiler busy.
 */
const javaThinking = (ms, name = "") =>
  program(
    "java",
    `import java.lang.management.*; import java.util.*; import java.util.concurrent.*;
      class Player {
        static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
        static int best;
        static void think() {
          long end = CLOCK.getCurrentThreadCpuTime() + ${ms} * 1000000L;
          while (CLOCK.getCurrentThreadCpuTime() < end) {
            TreeMap<Integer, String> seen = new TreeMap<>();
            for (int i = 0; i < 20; i++) seen.put(i * best % 97, Integer.toString(i));
            best += seen.size();
          }
        }
        public static void main(String[] args) throws Exception {
          ExecutorService helper = Executors.newSingleThreadExecutor(work -> new Thread(work, "${name}"));
          Scanner in = new Scanner(System.in);
          int width = in.nextInt(), height = in.nextInt();
          while (true) {
            in.nextInt(); in.nextInt();
            for (int i = 0; i < width * height; i++) { in.next(); in.nextInt(); }
            int count = in.nextInt(); in.nextInt(); in.nextInt();
            for (int i = 0; i < 5 * count; i++) in.nextInt();
            if (${name === ""}) think(); else helper.submit(Player::think).get();
            for (int i = 0; i < 5; i++) System.out.println("WAIT");
          }
        }
      }`,
  );

const waiting = program(
  "c",
  `#include <stdio.h>
  #include <stdlib.h>
  int main() {
    char line[999];
    for (fgets(line, 999, stdin);;) {
      for (int i = 0; i < 17; i++) fgets(line, 999, stdin);
      for (int count = atoi(line); count--;) fgets(line, 999, stdin);
      for (int i = 0; i < 5; i++) puts("WAIT");
    }
  }`,
);

beforeAll(loadMachine);

async function play(bots) {
  for (const bot of new Set([waiting, ...bots])) await build(bot);
  const queue = openQueue({ workers: 2 });
  const jobs = bots.map((bot, seed) => ({ ...matchOf(bot, waiting), seed: `${seed}` }));
  return (await Promise.all(jobs.map((job) => queue.play(job)))).map(({ replay }) => replay);
}

test("a bot that reads with Scanner and thinks for 25 ms never times out", async () => {
  const replays = await play(range(MATCHES).map(() => javaThinking(25)));
  const charges = replays.flatMap(({ turns }) => turns.slice(1).map(([own]) => own.ms));
  console.log(`Charged at most ${Math.max(...charges)} ms in ${charges.length} turns.`);
  expect(replays.flatMap(({ result }) => result.faults).filter(Boolean)).toEqual([]);
});

test("one that thinks for 70 ms always does, on any thread of its own", async () => {
  const bots = ["", "helper", "C1 CompilerThread0", "C2 CompilerThread0"].map((name) =>
    javaThinking(70, name),
  );
  const replays = await play(range(MATCHES).map((match) => bots[match % bots.length]));
  for (const { result } of replays)
    expect(result.faults).toMatchObject([{ kind: "timeout", turn: 2 }, null]);
});
