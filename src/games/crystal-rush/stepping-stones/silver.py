# Shuns only the holes where a trap can be: those dug by a robot that paused in the base.
from collections import namedtuple

MY_ROBOT, OPPONENT_ROBOT, MY_RADAR = 0, 1, 2  # an entity's type
RADAR, ORE = 2, 4  # a robot's cargo
SITES = [(10, 7), (15, 3), (15, 11), (20, 7), (6, 3), (6, 11), (25, 3), (25, 11)]
SITES += [(11, 1), (11, 13), (20, 1), (20, 13), (28, 7)]

Entity = namedtuple("Entity", "id type cell cargo")  # a destroyed robot is at (-1, -1)


def read_turn():
    input()  # the scores
    ore, holes = {}, set()
    for y in range(15):
        words = input().split()
        ore.update({(x, y): int(n) for x, n in enumerate(words[0::2]) if n not in "?0"})
        holes.update((x, y) for x, hole in enumerate(words[1::2]) if hole == "1")
    entity_count, _, _ = map(int, input().split())
    lines = [map(int, input().split()) for _ in range(entity_count)]
    entities = [Entity(id, type, (x, y), cargo) for id, type, x, y, cargo in lines]
    return ore, holes, entities


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def watch(robot, holes):
    """Follows an opposing robot that stands still, as it must to take a trap or to bury one."""
    if robot.id in carriers:
        suspects.update(hole for hole in holes if distance(hole, robot.cell) <= 1)
        carriers.remove(robot.id)
    if robot.cell[0] == 0:
        carriers.add(robot.id)


def command(robot, is_scout, site, ore):
    if robot.cargo == ORE:
        return f"MOVE 0 {robot.cell[1]}"
    if is_scout and site:
        return "DIG %d %d" % site if robot.cargo == RADAR else "REQUEST RADAR"
    veins = [cell for cell in ore if ore[cell] > 0]
    if not veins:
        return f"MOVE 8 {robot.cell[1]}"
    vein = min(veins, key=lambda cell: distance(robot.cell, cell))
    ore[vein] -= 1  # That one is spoken for.
    return "DIG %d %d" % vein


carriers, suspects, old_entities = set(), set(), []
input()  # the mine's size
while True:
    ore, holes, entities = read_turn()
    for entity in entities:
        if entity.type == OPPONENT_ROBOT and entity in old_entities:
            watch(entity, holes)
    old_entities = entities

    ore = {cell: amount for cell, amount in ore.items() if cell not in suspects}
    radars = [entity.cell for entity in entities if entity.type == MY_RADAR]
    site = next((site for site in SITES if site not in radars and site not in suspects), None)
    robots = [entity for entity in entities if entity.type == MY_ROBOT]
    for robot in robots:
        print(command(robot, robot is robots[0], site, ore), flush=True)
