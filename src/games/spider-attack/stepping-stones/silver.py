# Two guards blow away any spider that has an opposing hero beside it, so the base holds. The third
# hero never comes home, and wins the tie-break with wild mana from midfield.
import math
from collections import namedtuple

Entity = namedtuple("Entity", "id kind x y shield controlled health vx vy near_base threat_for")
SPIDER, MY_HERO, OPPONENT, MY_BASE = 0, 1, 2, 1
POSTS = [(5500, 1800), (2600, 5200), (8000, 4500)]
LEASHES = [2600, 2600, 4000]

base = tuple(map(int, input().split()))
input()
far_base = (17630 - base[0], 9000 - base[1])
posts = [(abs(base[0] - x), abs(base[1] - y)) for x, y in POSTS]


def gap(entity, point):
    return math.dist((entity.x, entity.y), point)


def chase(spider):
    return f"MOVE {spider.x + spider.vx} {spider.y + spider.vy}"


def hunt(here, spiders, post, leash):
    prey = [spider for spider in spiders if gap(spider, post) < leash]
    return chase(min(prey, key=lambda spider: gap(spider, here))) if prey else "MOVE %d %d" % post


def is_urgent(spider, opponents):
    is_escorted = any(gap(spider, opponent) < 2000 for opponent in opponents)
    is_too_tough = spider.health > 2 * (gap(spider, base) // 400 - 1)
    return spider.near_base and (is_escorted or is_too_tough)


while True:
    mana = int(input().split()[1])
    input()
    entities = [Entity(*map(int, input().split())) for _ in range(int(input()))]
    spiders = [entity for entity in entities if entity.kind == SPIDER]
    heroes = [(entity.x, entity.y) for entity in entities if entity.kind == MY_HERO]
    opponents = [(entity.x, entity.y) for entity in entities if entity.kind == OPPONENT]
    threats = [each for each in spiders if each.threat_for == MY_BASE and gap(each, base) < 6000]

    orders = [hunt(here, spiders, post, leash) for here, post, leash in zip(heroes, posts, LEASHES)]
    guards = [0, 1]
    for threat in sorted(threats, key=lambda spider: gap(spider, base))[:2]:
        guard = min(guards, key=lambda place: gap(threat, heroes[place]))
        guards.remove(guard)
        if mana >= 10 and is_urgent(threat, opponents) and gap(threat, heroes[guard]) <= 1280:
            orders[guard] = "SPELL WIND %d %d" % far_base
        else:
            orders[guard] = chase(threat)
    print(*orders, sep="\n", flush=True)
