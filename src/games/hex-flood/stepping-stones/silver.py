# Counts the cells that it is nearer to than the opponent, in steps from cell to cell.
width, height, player = map(int, input().split())


def neighbours(x, y):
    left = x - 1 + y % 2
    around = [(x - 1, y), (x + 1, y)]
    around += [(column, row) for row in (y - 1, y + 1) for column in (left, left + 1)]
    return [(nx, ny) for nx, ny in around if 0 <= ny < height and 0 <= nx < width - ny % 2]


# A cell is known by its number in reading order.
POINTS = [(x, y) for y in range(height) for x in range(width - y % 2)]
NUMBERS = {point: cell for cell, point in enumerate(POINTS)}
AROUND = [[NUMBERS[other] for other in neighbours(*point)] for point in POINTS]


def shore_of(board, free, owner):
    owned = [cell for cell, tile in enumerate(board) if tile == owner]
    return {other for cell in owned for other in AROUND[cell] if other in free}


def flood(free, shore, colour):
    """The cells that a colour gains, and the shore after it."""
    gained = [cell for cell in shore if free[cell] == colour]
    seen = set(shore)
    for cell in gained:
        for other in AROUND[cell]:
            if other in free and other not in seen:
                seen.add(other)
                if free[other] == colour:
                    gained.append(other)
    return gained, seen.difference(gained)


def lead(free, mine, theirs):
    """Spreads both shores a step at a time, and compares how many cells each gets to first."""
    left = set(free) - mine - theirs
    total = 0
    while mine or theirs:
        total += len(mine) - len(theirs)
        mine = {other for cell in mine for other in AROUND[cell]} & left
        theirs = {other for cell in theirs for other in AROUND[cell]} & left
        left -= mine | theirs
    return total


while True:
    board = "".join(input() for _ in range(height))
    my_colour, opponent_colour, my_cells, opponent_cells = map(int, input().split())
    legal_colours = input().split()

    free = {cell: tile for cell, tile in enumerate(board) if tile.isdigit()}
    shore = shore_of(board, free, "A")
    theirs = shore_of(board, free, "B")

    def worth(colour):
        gained, new_shore = flood(free, shore, colour)
        race = lead(free.keys() - gained, new_shore, theirs.difference(gained))
        return 1.1 * len(gained) + race

    print(max(legal_colours, key=worth), flush=True)
