# Winds add up. Two raiders wait side by side outside the enemy's zone. One blows a spider over
# their heads, and on the next turn both blow it the remaining 4400 units.
import math
from collections import namedtuple

Entity = namedtuple("Entity", "id kind x y shield controlled health vx vy near_base threat_for")
SPIDER, MY_HERO, MY_BASE = 0, 1, 1
POSTS = [(4000, 3000), (8500, 2500), (7500, 6500), (12600, 6000)]
WAR_CHEST = 100

base = tuple(map(int, input().split()))
input()
far_base = (17630 - base[0], 9000 - base[1])
goal, *meadows, battery = [(abs(base[0] - x), abs(base[1] - y)) for x, y in POSTS]


def gap(entity, point):
    return math.dist((entity.x, entity.y), point)


def hunt(here, spiders, post, leash):
    prey = [spider for spider in spiders if gap(spider, post) < leash]
    if not prey:
        return "MOVE %d %d" % post
    target = min(prey, key=lambda spider: gap(spider, here))
    return f"MOVE {target.x} {target.y}"


def blow(here, spider):
    """A wind blows from the caster, so the aim is offset to carry the spider at the base."""
    return f"SPELL WIND {here[0] + far_base[0] - spider.x} {here[1] + far_base[1] - spider.y}"


def keep_goal(here, spiders, mana):
    threats = [spider for spider in spiders if spider.near_base and spider.threat_for == MY_BASE]
    if not threats:
        return hunt(here, spiders, goal, 2500)
    threat = min(threats, key=lambda spider: gap(spider, base))
    if mana >= 10 and gap(threat, base) < 2000 and gap(threat, here) <= 1280:
        return blow(here, threat)
    return f"MOVE {threat.x} {threat.y}"


def raid(raiders, spiders, mana):
    spiders = [spider for spider in spiders if spider.health > 2]
    for spider in spiders:
        is_in_reach = all(gap(spider, here) <= 1280 for here in raiders)
        if mana >= 20 and is_in_reach and gap(spider, far_base) < 5100:
            return [blow(here, spider) for here in raiders]
    # Look for the first spider that they can get in front of, 1100 units nearer the base.
    for turns in range(8 if mana >= 30 else 0):
        for spider in spiders:
            x, y = spider.x + turns * spider.vx, spider.y + turns * spider.vy
            left = math.dist((x, y), far_base)
            if not (4400 < left < 7300 and 0 < x < 17630 and 0 < y < 9000):
                continue
            station = (x + (far_base[0] - x) * 1100 / left, y + (far_base[1] - y) * 1100 / left)
            if all(math.dist(here, station) <= 170 + 800 * turns for here in raiders):
                return ["MOVE %d %d" % station] * 2 if turns else [blow(raiders[0], spider), "WAIT"]
    return [hunt(raiders[0], spiders, battery, 4000)] * 2


is_raiding = False
while True:
    mana = int(input().split()[1])
    input()
    entities = [Entity(*map(int, input().split())) for _ in range(int(input()))]
    spiders = [entity for entity in entities if entity.kind == SPIDER]
    keeper, *raiders = [(entity.x, entity.y) for entity in entities if entity.kind == MY_HERO]
    is_raiding = is_raiding or mana >= WAR_CHEST
    if is_raiding:
        orders = raid(raiders, spiders, mana)
    else:
        orders = [hunt(here, spiders, post, 4000) for here, post in zip(raiders, meadows)]
    print(keep_goal(keeper, spiders, mana), *orders, sep="\n", flush=True)
