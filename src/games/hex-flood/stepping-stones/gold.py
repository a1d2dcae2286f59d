# Races for patches as the boss does, but looks at its move, the reply and its next move.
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
OWNED = 1.1  # An owned cell is worth a little more than one that is only nearer.
FAR = 999
WIN = 10_000


def find_patches(board):
    """Lists of joined cells that look alike, and for each the set of those that it touches."""
    patches, patch_at = [], {}
    for first, tile in enumerate(board):
        if first in patch_at or tile == "#":
            continue
        cells, patch_at[first] = [first], len(patches)
        for cell in cells:
            for other in AROUND[cell]:
                if board[other] == tile and other not in patch_at:
                    patch_at[other] = len(patches)
                    cells.append(other)
        patches.append(cells)
    touching = [{other for cell in cells for other in AROUND[cell]} for cells in patches]
    return patches, [{patch_at[cell] for cell in near if cell in patch_at} for near in touching]


def sign(number):
    return (number > 0) - (number < 0)


def take(mine, theirs, patches):
    """Gives the moves needed to reach each patch after taking these, and what that is worth."""
    mine, worth = mine[:], 0
    queue = list(patches)
    for patch in queue:
        worth += SIZES[patch] * (OWNED - sign(theirs[patch] - 1))
        mine[patch] = 0
    for patch in queue:
        moves = mine[patch] + 1
        for other in LINKS[patch]:
            if moves < mine[other] and moves <= theirs[other]:
                rival = theirs[other]
                worth += SIZES[other] * (sign(rival - moves) - sign(rival - mine[other]))
                mine[other] = moves
                queue.append(other)
    return mine, worth


def search(mine, theirs, blocked, lead, widths):
    """The best worth and colour for the player to move, who follows up `widths[0]` colours."""
    shore = {}
    for patch in [patch for patch, moves in enumerate(mine) if moves == 1]:
        if theirs[patch] and COLOURS[patch] != blocked:
            shore.setdefault(COLOURS[patch], []).append(patch)
    if not shore:
        return sign(lead) * WIN, None
    options = [(*take(mine, theirs, patches), colour) for colour, patches in shore.items()]
    options.sort(key=lambda option: -option[1])
    if not widths:
        return options[0][1:]
    results = []
    for after, worth, colour in options[: widths[0]]:
        gain = sum(SIZES[patch] for patch in shore[colour])
        reply, _ = search(theirs, after, colour, -lead - gain, widths[1:])
        results.append((worth - reply, colour))
    return max(results)


def moves_to_reach(owner):
    moves = [0 if tile == owner else FAR for tile in COLOURS]
    queue = [patch for patch, tile in enumerate(COLOURS) if tile == owner]
    for patch in queue:
        for other in LINKS[patch]:
            if moves[other] == FAR and COLOURS[other].isdigit():
                moves[other] = moves[patch] + 1
                queue.append(other)
    return moves


PATCHES = None
while True:
    board = "".join(input() for _ in range(height))
    my_colour, opponent_colour, my_cells, opponent_cells = map(int, input().split())
    legal_colours = input().split()

    if PATCHES is None:  # A patch is only ever taken whole, so the first board's will do.
        PATCHES, LINKS = find_patches(board)
        SIZES = [len(cells) for cells in PATCHES]
    COLOURS = [board[cells[0]] for cells in PATCHES]
    mine, theirs = moves_to_reach("A"), moves_to_reach("B")
    _, colour = search(mine, theirs, str(opponent_colour), my_cells - opponent_cells, [3, 2])
    print(colour, flush=True)
