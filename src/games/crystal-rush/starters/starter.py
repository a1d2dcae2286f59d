# Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
import sys
from collections import namedtuple

MY_ROBOT, OPPONENT_ROBOT, MY_RADAR, MY_TRAP = 0, 1, 2, 3  # an entity's type
NOTHING, RADAR, TRAP, ORE = -1, 2, 3, 4  # a robot's cargo

Cell = namedtuple("Cell", "ore hole")  # ore is None where none of your radars reaches
Entity = namedtuple("Entity", "id type x y cargo")  # a destroyed robot is at -1 -1


def read_row():
    words = input().split()
    return [
        Cell(None if ore == "?" else int(ore), hole == "1")
        for ore, hole in zip(words[0::2], words[1::2])
    ]


width, height = map(int, input().split())

while True:
    my_score, opponent_score = map(int, input().split())
    grid = [read_row() for _ in range(height)]  # grid[y][x]
    entity_count, radar_cooldown, trap_cooldown = map(int, input().split())
    entities = [Entity(*map(int, input().split())) for _ in range(entity_count)]
    my_robots = [entity for entity in entities if entity.type == MY_ROBOT]

    # Your commands go to stdout, so print anything else to stderr.
    print("Score:", my_score, file=sys.stderr)

    # One line for each of your five robots, even a destroyed one:
    # WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
    for robot in my_robots:
        if robot.cargo == ORE:
            print(f"MOVE 0 {robot.y}", flush=True)
        else:
            # This only goes for a walk. Try DIG.
            print(f"MOVE 8 {robot.y}", flush=True)
