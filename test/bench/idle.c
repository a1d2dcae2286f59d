// The trivial Crystal Rush bot: it reads each turn to its end, and has its five robots wait.
#include <stdio.h>
#include <stdlib.h>

static char line[512];

static void skip(int lines) {
    while (lines-- > 0) {
        if (!fgets(line, sizeof line, stdin)) exit(0);
    }
}

int main(void) {
    skip(1);  // the map's size
    for (;;) {
        skip(1 + 15 + 1);  // the scores, the rows, and the line that counts the entities
        skip(atoi(line));
        fputs("WAIT\nWAIT\nWAIT\nWAIT\nWAIT\n", stdout);
        fflush(stdout);
    }
}
