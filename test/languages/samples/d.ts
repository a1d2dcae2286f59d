export const echo = `import std.stdio;
    /*MISTAKE*/
    void main() { foreach (line; stdin.byLine) writeln(line, "é"); }`;

export const probe = `import std.file, std.process, std.stdio;
    __gshared ubyte[] kept;
    __gshared int deepest;
    pragma(inline, false) int dive(int n) { if (n == 0) return 0; int below = dive(n - 1); deepest ^= below; return below + 1; }
    void main() {
      foreach (word; File("/dev/stdin").byLine) {
        if (word == "deep") writeln(dive(1000000));
        if (word == "fill") { kept = new ubyte[40 << 20]; kept[] = 1; writeln("full"); }
        if (word == "write") { append("bot.log", "x"); writeln(getSize("bot.log")); }
        if (word == "spawn") execute(["/bin/true"]);
      }
    }`;

export const lacking = "import nosuchlib;\nvoid main() {}";

export const broken = [
  [
    'void main() {\n  missing = 1;\n  int x = "a";\n}',
    [2, /undefined identifier .missing/],
    [3, /cannot implicitly convert/],
  ],
  // The library's own lines are not the bot's.
  [
    "import std.conv;\nstruct A {}\nvoid main() { auto a = to!A(1.5); }",
    [3, /error instantiating/],
  ],
];
