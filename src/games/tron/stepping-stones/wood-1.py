# Keeps to the largest room, and follows the opponent to fence it in.
# A set of cells is one big integer, so a few shifts take a whole search one step further.

from itertools import count
from math import dist

ROW = 101  # A spare column keeps a step from wrapping round to the next row.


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
seen = []

for turn in count():
    free &= ~(1 << me | 1 << opponent)
    choices = exits(me)
    if is_fork():
        choices = best(choices, lambda cell: bin(room(cell)).count("1"))
    choices = best(choices, lambda cell: gap(cell) > 1)
    if turn % 20 == 0 and not is_alone:
        is_alone = not room(me) & around(1 << opponent)
    seen.append(opponent)
    if not is_alone:
        tail = divmod(seen[-3:][0], ROW)  # Where the opponent was two moves ago.
        choices = best(choices, lambda cell: -dist(divmod(cell, ROW), tail))
    me = min(choices, key=lambda cell: len(exits(cell)) or 4, default=me + 1)

    print(me // ROW - 1, me % ROW, flush=True)
    opponent = read_cell()
