# Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
import sys

width, height, player = map(int, input().split())  # player 1 starts bottom left, 2 top right


def neighbours(x, y):
    """The cells that touch (x, y). Odd rows sit half a cell to the right, and are one shorter."""
    left = x - 1 + y % 2
    around = [(x - 1, y), (x + 1, y)]
    around += [(column, row) for row in (y - 1, y + 1) for column in (left, left + 1)]
    return [(nx, ny) for nx, ny in around if 0 <= ny < height and 0 <= nx < width - ny % 2]


while True:
    # board[y][x] is "1" to "9" for an unowned cell, "A" for yours, "B" for theirs, "#" for a wall.
    board = [input() for _ in range(height)]
    my_colour, opponent_colour, my_cells, opponent_cells = map(int, input().split())
    legal_colours = input().split()  # as text, like the board

    # Your answer goes to stdout, so print anything else to stderr.
    print("Cells:", my_cells, "to", opponent_cells, file=sys.stderr)

    # This takes the first legal colour. Use neighbours() to find the one that gains most cells.
    print(legal_colours[0], flush=True)
