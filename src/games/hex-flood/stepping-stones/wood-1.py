# Leaves the cells behind its lines for last, since the opponent can't reach them.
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


def gain(free, shore, colour):
    queue = [cell for cell in shore if free[cell] == colour]
    gained = set(queue)
    for cell in queue:
        for other in AROUND[cell]:
            if free.get(other) == colour and other not in gained:
                gained.add(other)
                queue.append(other)
    return gained


def within_reach(free, shore):
    reached, queue = set(shore), list(shore)
    for cell in queue:
        for other in AROUND[cell]:
            if other in free and other not in reached:
                reached.add(other)
                queue.append(other)
    return reached


while True:
    board = "".join(input() for _ in range(height))
    my_colour, opponent_colour, my_cells, opponent_cells = map(int, input().split())
    legal_colours = input().split()

    free = {cell: tile for cell, tile in enumerate(board) if tile.isdigit()}
    shore = shore_of(board, free, "A")
    theirs = shore_of(board, free, "B")
    disputed = within_reach(free, theirs)

    def worth(colour):
        gained = gain(free, shore, colour)
        return len(gained & disputed), len(gained)

    print(max(legal_colours, key=worth), flush=True)
