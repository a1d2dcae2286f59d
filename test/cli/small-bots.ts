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
