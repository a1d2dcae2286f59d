# Rides at the opponent, and counts territory once it is near.
# A set of cells is one big integer, so a few shifts take a whole search one step further.

ROW = 101  # A spare column keeps a step from wrapping round to the next row.
NEAR = 4


def read_cell():
    row, column = map(int, input().split())
    return (row + 1) * ROW + column


def exits(cell):
    return [cell + step for step in (1, ROW, -1, -ROW) if free >> cell + step & 1]


def around(cells):
    return cells << 1 | cells >> 1 | cells << ROW | cells >> ROW


def room(cell):
    """A flood fill: the free cells that can be reached from a cell."""
    left, ring = free, 1 << cell
    while ring:
        ring = around(ring) & left
        left ^= ring
    return free ^ left


def territory(cell):
    """How many cells I would reach before the opponent, after a move to this one."""
    left, mine, theirs, land = free & ~(1 << cell), 1 << cell, around(1 << opponent) & free, 0
    left &= ~theirs
    while mine:
        theirs = around(theirs) & left
        left ^= theirs
        mine = around(mine) & left
        left ^= mine
        land |= mine
    return bin(land).count("1")


def nearest(cells):
    """Those of the cells from which the way to the opponent is shortest, if there is a way."""
    left, ring, goals = free, 1 << opponent, sum(1 << cell for cell in cells)
    while ring and not ring & goals:
        ring = around(ring) & left
        left ^= ring
    return [cell for cell in cells if ring >> cell & 1]


def gap(cell):
    return abs(cell // ROW - opponent // ROW) + abs(cell % ROW - opponent % ROW)


def is_fork():
    """Whether my exits might lead to separate rooms, going by the eight cells around me."""
    sides = [(1, ROW), (ROW, -1), (-1, -ROW), (-ROW, 1)]
    joins = sum(all(free >> me + step & 1 for step in (a, b, a + b)) for a, b in sides)
    return len(exits(me)) - joins > 1


def best(cells, worth):
    if len(cells) < 2:
        return cells
    values = [worth(cell) for cell in cells]
    return [cell for cell, value in zip(cells, values) if value == max(values)]


me, opponent = read_cell(), read_cell()
free = sum((2**100 - 1) << row * ROW for row in range(1, 101))
for _ in range(int(input().split()[0])):
    free &= ~(1 << read_cell())
is_alone = False

while True:
    free &= ~(1 << me | 1 << opponent)
    choices = exits(me)
    if is_fork():
        choices = best(choices, lambda cell: bin(room(cell)).count("1"))
    choices = best(choices, lambda cell: gap(cell) > 1)
    if not is_alone and len(choices) > 1:
        toward = nearest(choices)
        is_alone = not toward
        choices = best(choices, territory) if gap(me) <= NEAR else toward or choices
    me = min(choices, key=lambda cell: len(exits(cell)) or 4, default=me + 1)

    print(me // ROW - 1, me % ROW, flush=True)
    opponent = read_cell()
