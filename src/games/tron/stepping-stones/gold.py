# Looks ahead: it counts territory after one move, and again after both cycles have ridden on.
# A set of cells is one big integer, so a few shifts take a whole search one step further.

from itertools import count

ROW = 101  # A spare column keeps a step from wrapping round to the next row.
RIDE = 10
LONGEST_FIGHT = 500  # Searching is slow, so in a stand-off the bot turns to filling.


def read_cell():
    row, column = map(int, input().split())
    return (row + 1) * ROW + column


def is_in(cells, cell):
    return cells >> cell & 1


def exits(free, cell):
    return [cell + step for step in (1, ROW, -1, -ROW) if is_in(free, cell + step)]


def around(cells):
    """The neighbours of the cells: two diagonal smears and a move up give all four."""
    cells |= cells << ROW - 1
    return (cells | cells << ROW + 1) >> ROW


def territories(free, mine, theirs):
    """How many cells each side reaches first from its own set of cells. Ties are theirs."""
    my_land = their_land = 0
    while mine or theirs:
        theirs = around(theirs) & free
        free ^= theirs
        mine = around(mine) & free
        free ^= mine
        my_land |= mine
        their_land |= theirs
    return my_land, their_land


def clear_run(free, cell, step):
    return next(length for length in count(1) if not is_in(free, cell + length * step))


def ride(free, cell, heading):
    """One step on, or else aside. Gives the cells that are still free, and the new cell."""
    ways = exits(free, cell)
    if cell + heading in ways:
        cell += heading
    elif ways:
        cell = max(ways, key=lambda way: clear_run(free, cell, way - cell))
    return free & ~(1 << cell), cell


def lead_over_ride(choice):
    board, mine, theirs, total = free, me, opponent, 0
    for moves in range(1, RIDE + 1):
        board, mine = ride(board, mine, choice - me)
        board, theirs = ride(board, theirs, their_heading)
        if moves in (1, RIDE):
            my_land, their_land = territories(board, 1 << mine, 1 << theirs)
            total += bin(my_land).count("1") - bin(their_land).count("1")
    return total


def room(cell):
    return territories(free, 1 << cell, 0)[0]


def is_fork():
    """Whether my exits might lead to separate rooms, going by the eight cells around me."""
    sides = [(1, ROW), (ROW, -1), (-1, -ROW), (-ROW, 1)]
    joins = sum(all(is_in(free, me + step) for step in (a, b, a + b)) for a, b in sides)
    return len(exits(free, me)) - joins > 1


def best(cells, worth):
    if len(cells) < 2:
        return cells
    values = [worth(cell) for cell in cells]
    return [cell for cell, value in zip(cells, values) if value == max(values)]


me, opponent = read_cell(), read_cell()
free = sum((2**100 - 1) << row * ROW for row in range(1, 101))
for _ in range(int(input().split()[0])):
    free &= ~(1 << read_cell())
their_heading, is_alone = 1, False

for turn in count():
    free &= ~(1 << me | 1 << opponent)
    choices = exits(free, me)
    if turn % 10 == 0 and not is_alone:
        is_alone = not room(me) & around(1 << opponent)
    if not is_alone and turn < LONGEST_FIGHT:
        choices = best(choices, lambda cell: cell not in exits(free, opponent))
        choices = best(choices, lead_over_ride)
    elif is_fork():
        choices = best(choices, lambda cell: bin(room(cell)).count("1"))
    me = min(choices, key=lambda cell: len(exits(free, cell)) or 4, default=me + 1)

    print(me // ROW - 1, me % ROW, flush=True)
    before, opponent = opponent, read_cell()
    their_heading = opponent - before
