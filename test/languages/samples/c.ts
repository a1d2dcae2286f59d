export const echo = `#include <math.h>
    /*MISTAKE*/
    #include <stdio.h>
    int main() { char s[99]; while (scanf("%s", s) == 1) printf("%s%s\\n", s, cbrt(*s) ? "é" : ""); }`;

export const probe = `#include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    __attribute__((noinline)) int dive(int n) { volatile char pad[100]; pad[0] = 1; return n ? dive(n - 1) + pad[0] : 0; }
    char *volatile kept;
    int main() {
      FILE *in = fopen("/dev/stdin", "r");
      for (char word[9]; fscanf(in, "%8s", word) == 1;) {
        if (*word == 'd') printf("%d\\n", dive(1000000));
        if (*word == 'f') { kept = (char *)memset(malloc(40 << 20), 1, 40 << 20); puts("full"); }
        if (*word == 'w') { FILE *log = fopen("bot.log", "a"); fputs("x", log); printf("%ld\\n", ftell(log)); fclose(log); }
        if (*word == 's' && !popen("true", "r")) { perror("popen"); return 1; }
      }
    }`;

export const lacking = `#include <nosuchlib>\nint main() {}`;

export const broken = [
  ["int main() {\n  missing = 1;\n  return 0 0;\n}", [2, /missing.* undeclared/], [3, /expected/]],
  // The linker's error has no line.
  ["void helper();\nint main() { helper(); }"],
];
