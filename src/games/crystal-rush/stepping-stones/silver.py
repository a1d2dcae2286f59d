# Shuns only the holes where a trap can be: those dug by a robot that paused in the base.
from collections import namedtuple

MY_ROBOT, OPPONENT_ROBOT, MY_RADAR = 0, 1, 2  # an entity's type
NOTHING, RADAR, ORE = -1, 2, 4  # a robot's cargo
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
    entity_count, radar_cooldown, _ = map(int, input().split())
    lines = [map(int, input().split()) for _ in range(entity_count)]
    entities = [Entity(id, type, (x, y), cargo) for id, type, x, y, cargo in lines]
    return ore, holes, radar_cooldown, entities


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def within(centre, reach):
    x, y = centre
    steps = range(-reach, reach + 1)
    cells = [(x + dx, y + dy) for dx in steps for dy in steps if abs(dx) + abs(dy) <= reach]
    return [(x, y) for x, y in cells if 0 <= x < 30 and 0 <= y < 15]


def watch(robot, holes, surely_dug):
    """Follows an opposing robot that stands still, as it must to take a trap or to bury one."""
    beside = holes.intersection(within(robot.cell, 1))
    if robot.id in carriers:
        suspects.update(beside & surely_dug or beside)
        if beside & surely_dug:
            carriers.remove(robot.id)
    if robot.cell[0] == 0:
        carriers.add(robot.id)


def next_site(entities):
    radars = [entity.cell for entity in entities if entity.type == MY_RADAR]
    vacant = [site for site in SITES if all(distance(site, radar) > 1 for radar in radars)]
    return next((cell for site in vacant for cell in within(site, 1) if cell not in suspects), None)


def dig(robot, cell):
    if distance(robot.cell, cell) <= 1:
        our_digs.add(cell)
    return "DIG %d %d" % cell


def command(robot):
    if robot.cargo == ORE or robot.cell[0] < 0:
        return f"MOVE 0 {robot.cell[1]}"
    if robot.cargo == RADAR and site:
        return dig(robot, site)
    if robot is fetcher:
        return "REQUEST RADAR"
    veins = [cell for cell in safe_ore if safe_ore[cell] > 0]
    if not veins:
        fresh = [(x, y) for x in range(7, 30) for y in range(15) if (x, y) not in holes]
        return dig(robot, min(fresh, key=lambda cell: distance(robot.cell, cell)))
    vein = min(veins, key=lambda cell: distance(robot.cell, cell) + cell[0])
    safe_ore[vein] -= 1  # That one is spoken for.
    return dig(robot, vein)


carriers, suspects = set(), set()
old_ore, old_holes, old_entities, our_digs = {}, set(), [], set()
input()  # the mine's size
while True:
    ore, holes, radar_cooldown, entities = read_turn()
    surely_dug = (holes - old_holes) | {cell for cell in old_ore if ore.get(cell) != old_ore[cell]}
    for entity in entities:
        if entity.type == OPPONENT_ROBOT and entity in old_entities:
            watch(entity, holes, surely_dug - our_digs)
    old_ore, old_holes, old_entities, our_digs = ore, holes, entities, set()

    safe_ore = {cell: amount for cell, amount in ore.items() if cell not in suspects}
    site = next_site(entities)
    robots = [entity for entity in entities if entity.type == MY_ROBOT]
    wants_radar = site and radar_cooldown == 0 and sum(safe_ore.values()) < 20
    at_home = [robot for robot in robots if robot.cell[0] == 0 and robot.cargo == NOTHING]
    fetcher = at_home[0] if wants_radar and at_home else None
    for robot in robots:
        print(command(robot), flush=True)
