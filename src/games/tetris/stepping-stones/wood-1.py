# The hint on plumb: keep a copy of the well, and avoid holes.
FULL_ROW = 0b1111111111
PICTURES = {
    "I": "#/#/#/#",
    "O": "##/##",
    "T": "###/.#.",
    "S": ".##/##.",
    "Z": "##./.##",
    "J": ".#/.#/##",
    "L": "#./#./##",
}


def placements(picture):
    """Each way to drop a piece: its rows from the bottom, as bits, and the commands for it."""
    lines, found = picture.split("/"), {}
    for turns in range(4):
        rows = [sum(1 << x for x, mark in enumerate(line) if mark == "#") for line in lines[::-1]]
        for column in range(11 - len(lines[0])):
            # Going to the left wall first saves working out where the turns leave the piece.
            commands = "rotate " * turns + "shift_left " * 9 + "shift_right " * column
            found.setdefault(tuple(bits << column for bits in rows), commands)
        lines = list(zip(*lines[::-1]))
    return found


def drop(stack, piece):
    """The rows of the well, from the floor, once the piece has landed."""
    rows, y = stack + [0] * 4, len(stack)
    while y > 0 and not any(bits & rows[y - 1 + i] for i, bits in enumerate(piece)):
        y -= 1
    for i, bits in enumerate(piece):
        rows[y + i] |= bits
    return [bits for bits in rows if 0 < bits < FULL_ROW]


def column_heights(stack):
    heights = []
    for x in range(10):
        y = len(stack)
        while y > 0 and not stack[y - 1] >> x & 1:
            y -= 1
        heights.append(y)
    return heights


def cost(stack):
    heights = column_heights(stack)
    holes = sum(heights) - sum(bin(bits).count("1") for bits in stack)
    return len(stack) + holes


PLACEMENTS = {letter: placements(picture) for letter, picture in PICTURES.items()}
stack = []

while (words := input().split()) != ["0"]:
    choices = PLACEMENTS[words[0] if len(words) == 2 else "O"]
    best = min(choices, key=lambda piece: cost(drop(stack, piece)))
    stack = drop(stack, best)
    print(choices[best], flush=True)
