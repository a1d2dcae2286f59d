export const echo = `package org.example.bots;
    /*MISTAKE*/
    class Helper { static String mark(String s) { return s + "é"; } }
    public class Miner { public static void main(String[] args) {
      var in = new java.util.Scanner(System.in);
      while (true) System.out.println(Helper.mark(in.nextLine()));
    } }`;

export const probe = `import java.io.*;
    class Player {
      static byte[][] kept;
      static int dive(int n) { return n == 0 ? 0 : dive(n - 1) + 1; }
      public static void main(String[] args) throws Exception {
        var in = new BufferedReader(new FileReader("/dev/stdin"));
        for (String word; (word = in.readLine()) != null;) {
          if (word.equals("deep")) System.out.println(dive(1000000));
          if (word.equals("fill")) { kept = new byte[40][1 << 20]; System.out.println("full"); }
          if (word.equals("write")) { try (var log = new FileWriter("bot.log", true)) { log.write("x"); } System.out.println(new File("bot.log").length()); }
          if (word.equals("spawn")) new ProcessBuilder("/bin/true").start();
        }
      }
    }`;

export const lacking = `import nosuchlib.Json;\nclass Player { public static void main(String[] a) {} }`;

export const broken = [
  [
    'class Player { public static void main(String[] args) {\n  missing++;\n  int x = "a";\n} }',
    [2, /cannot find symbol/],
    [3, /incompatible types/],
  ],
];
