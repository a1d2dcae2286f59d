import { expect, test } from "vitest";
import { range, sum } from "@/engine";
import { converse, needLanguage, program } from "./harness";

/**
 * Each keeps its compiler busy, working 50 ms a turn on a thread that takes the given name in the
 * second turn. It answers with the time so far of the real compilers, and of all other threads.
 */
const BOTS = {
  java: `import java.nio.file.*; import java.util.*;
    class Player {
      static double ms(Path thread) throws Exception { return Double.parseDouble(Files.readString(thread.resolve("schedstat")).split(" ")[0]) / 1e6; }
      public static void main(String[] args) {
        new Thread(() -> { try {
          Path own = Path.of("/proc/thread-self").toRealPath();
          for (Scanner in = new Scanner(System.in); ;) {
            Thread.currentThread().setName(in.nextLine());
            for (double end = ms(own) + 50; ms(own) < end;) String.format("%s", new TreeSet<>(List.of(1, 2))).split(", *");
            double[] times = new double[2];
            for (Path thread : Files.list(own.getParent()).toArray(Path[]::new))
              times[!thread.equals(own) && Files.readString(thread.resolve("comm")).contains("Compiler") ? 0 : 1] += ms(thread);
            System.out.println(times[0] + " " + times[1]);
          }
        } catch (Exception error) { throw new Error(error); } }).start();
      }
    }`,
  csharp: `using System; using System.IO; using System.Linq; using System.Threading;
    class Player {
      static double Ms(string thread) => double.Parse(File.ReadAllText(thread + "/schedstat").Split(' ')[0]) / 1e6;
      static void Main() => new Thread(() => {
        var own = "/proc/" + new FileInfo("/proc/thread-self").LinkTarget;
        while (true) {
          Thread.CurrentThread.Name = Console.ReadLine();
          for (var end = Ms(own) + 50; Ms(own) < end;) string.Join(",", Enumerable.Range(0, 9).OrderBy(n => -n).GroupBy(n => n % 2).Select(g => g.Sum()));
          var threads = Directory.GetDirectories(Path.GetDirectoryName(own));
          var compiling = Ms(threads.OrderBy(t => int.Parse(Path.GetFileName(t))).ElementAt(3));
          Console.WriteLine($"{compiling} {threads.Sum(Ms) - compiling}");
        }
      }).Start();
    }`,
};

test.for([
  ["java", "C2 CompilerThread0"],
  ["csharp", ".NET Tiered Compilation Worker"],
])(
  "a %s bot pays for all but its compiler, whatever it calls its threads",
  async ([language, name], context) => {
    await needLanguage(context, language);
    context.skip(process.platform !== "linux", "Only Linux has these figures.");
    const turns = range(20).map((turn) => ({ input: `${turn === 0 ? "worker" : name}\n` }));
    const { replies } = await converse(program(language, BOTS[language]), turns);
    const [first, last] = [0, -1].map((turn) => replies.at(turn).lines[0].split(" ").map(Number));
    const [compilingMs, ownMs] = [0, 1].map((index) => last[index] - first[index]);
    const chargedMs = sum(replies.slice(1).map(({ ms }) => ms));
    expect(compilingMs, "there must be enough compiling to tell").toBeGreaterThan(50);
    expect(Math.abs(chargedMs - ownMs)).toBeLessThan(compilingMs / 2);
  },
);
