# The hint on architect: count the edges between blocks and empty cells.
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
    """The rows of the well, from the floor, once the piece has landed, and where it landed."""
    rows, y = stack + [0] * 4, len(stack)
    while y > 0 and not any(bits & rows[y - 1 + i] for i, bits in enumerate(piece)):
        y -= 1
    for i, bits in enumerate(piece):
        rows[y + i] |= bits
    return [bits for bits in rows if 0 < bits < FULL_ROW], y + len(piece) / 2


def column_heights(stack):
    heights = []
    for x in range(10):
        y = len(stack)
        while y > 0 and not stack[y - 1] >> x & 1:
            y -= 1
        heights.append(y)
    return heights


def wells(heights):
    """A shaft one column wide and 3 deep counts 1 + 2 + 3."""
    sides = [20, *heights, 20]
    depths = [min(sides[x], sides[x + 2]) - heights[x] for x in range(10)]
    return sum(depth * (depth + 1) // 2 for depth in depths if depth > 0)


def cost(stack, landing_height):
    row_edges = column_edges = rows_with_holes = above = roofed = 0
    for bits in reversed(stack):
        row_edges += bin((bits << 1 | 1) ^ (bits | 1 << 10)).count("1")
        column_edges += bin(bits ^ above).count("1")
        rows_with_holes += roofed & ~bits != 0
        above, roofed = bits, roofed | bits
    column_edges += bin(above ^ FULL_ROW).count("1")
    edges = row_edges + 3 * column_edges
    return landing_height + edges + 4 * rows_with_holes + wells(column_heights(stack))


PLACEMENTS = {letter: placements(picture) for letter, picture in PICTURES.items()}
stack = []

while (words := input().split()) != ["0"]:
    choices = PLACEMENTS[words[0] if len(words) == 2 else "O"]
    best = min(choices, key=lambda piece: cost(*drop(stack, piece)))
    stack, _ = drop(stack, best)
    print(choices[best], flush=True)
