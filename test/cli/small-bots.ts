import fs from "node:fs";
import path from "node:path";

/** A Crystal Rush bot in Python that runs the given line on each turn, and then waits. */
export const waitingBot = (eachTurn = "pass") => `import sys
width, height = map(int, input().split())
turn = 0
while True:
    for _ in range(1 + height):
        input()
    for _ in range(int(input().split()[0])):
        input()
    turn += 1
    ${eachTurn}
    print("WAIT\\n" * 5, end="", flush=True)
`;

/** A bot that loses at once, which makes for a quick match. */
export const BABBLER = "cmd:printf 'hello\\n\\n\\n\\n\\n'; exec cat >/dev/null";

/** A bot that waits for some turns and then loses, so that of two the one that lasts longer wins. */
export const botThatLasts = (turns) =>
  `cmd:yes WAIT | head -n ${5 * turns}; ${BABBLER.replace("cmd:", "")}`;

/** The same command, which also leaves a mark in the current folder each time that it is started. */
export const counting = (command) => command.replace("cmd:", "cmd:echo >> starts; ");

export const startsIn = (folder) =>
  fs.statSync(path.join(folder, "starts"), { throwIfNoEntry: false })?.size ?? 0;

/** In C, a bot that lasts for as many turns as `LAST` says, and reports that number. */
export const lastingSource = (usual = 0) => `#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int last = getenv("LAST") ? atoi(getenv("LAST")) : ${usual};
  fprintf(stderr, "[PDATA] last = %d\\n", last);
  for (int line = 0; line < 5 * last; line++) puts("WAIT");
  puts("hello\\n\\n\\n\\n");
  fflush(stdout);
  while (getchar() != EOF) {}
}
`;
