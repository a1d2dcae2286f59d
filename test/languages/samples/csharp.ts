export const echo = `using System;
    /*MISTAKE*/
    record Line(string Text);
    class Any { static void Main() { while (true) Console.WriteLine($"{new Line(Console.ReadLine()).Text}é"); } }`;

export const probe = `using System; using System.IO; using System.Linq;
    class Player {
      static byte[][] kept;
      static int Dive(int n) => n == 0 ? 0 : Dive(n - 1) + 1;
      static void Main() {
        System.Threading.Thread.CurrentThread.CurrentCulture = new System.Globalization.CultureInfo("en-US");
        foreach (var word in File.ReadLines("/dev/stdin")) {
          if (word == "deep") Console.WriteLine(Dive(1000000));
          if (word == "fill") { kept = Enumerable.Range(0, 40).Select(_ => Enumerable.Repeat((byte)1, 1 << 20).ToArray()).ToArray(); Console.WriteLine("full"); }
          if (word == "write") { File.AppendAllText("bot.log", "x"); Console.WriteLine(new FileInfo("bot.log").Length); }
          if (word == "spawn") System.Diagnostics.Process.Start("/bin/true");
        }
      }
    }`;

export const lacking = `using nosuchlib.Json;\nclass Player { static void Main() {} }`;

export const broken = [
  ["class Player {\n  static void Main() { missing++; }\n}", [2, /^CS0103: .*'missing'/]],
];
