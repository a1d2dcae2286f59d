# Tron: keep moving for longer than your opponent. A cell is (row, column).
import random
import sys

SIDE = 100


def read_pair():
    first, second = map(int, input().split())
    return first, second


def free_neighbours(cell):
    row, column = cell
    around = [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]
    return [(r, c) for r, c in around if 0 <= r < SIDE and 0 <= c < SIDE and (r, c) not in occupied]


me = read_pair()
opponent = read_pair()
wall_count, _ = read_pair()
occupied = {read_pair() for _ in range(wall_count)}

random.seed(f"{me} {opponent}")  # the same start then gives the same match
print("Starting at", me, file=sys.stderr)  # your moves go to stdout, and anything else to stderr

while True:
    occupied.update([me, opponent])
    choices = free_neighbours(me)

    # A random walk soon traps itself. Try choosing better.
    # With nowhere to go, it crashes to the right.
    me = random.choice(choices) if choices else (me[0], me[1] + 1)

    # You speak first, and then hear where your opponent went.
    print(me[0], me[1], flush=True)
    opponent = read_pair()
