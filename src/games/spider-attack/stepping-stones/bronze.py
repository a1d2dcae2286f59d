# Two heroes guard the base. The third stays in midfield, and once spiders are tough it sends
# every one that it meets at the enemy with CONTROL.
import math
from collections import namedtuple

Entity = namedtuple("Entity", "id kind x y shield controlled health vx vy near_base threat_for")
SPIDER, MY_HERO, MY_BASE, THEIR_BASE = 0, 1, 1, 2
POSTS = [(5000, 1800), (2500, 4800), (9000, 4500)]
TOUGH = 18

base = tuple(map(int, input().split()))
input()
far_base = (17630 - base[0], 9000 - base[1])
posts = [(abs(base[0] - x), abs(base[1] - y)) for x, y in POSTS]


def gap(entity, point):
    return math.dist((entity.x, entity.y), point)


def hunt(here, spiders, post, leash):
    prey = [spider for spider in spiders if gap(spider, post) < leash]
    if not prey:
        return "MOVE %d %d" % post
    target = min(prey, key=lambda spider: gap(spider, here))
    return f"MOVE {target.x} {target.y}"


def guard(here, post, spiders, mana):
    threats = [spider for spider in spiders if spider.near_base and spider.threat_for == MY_BASE]
    if not threats:
        return hunt(here, spiders, post, 1200)
    threat = min(threats, key=lambda spider: gap(spider, base))
    if mana >= 10 and gap(threat, base) < 2000 and gap(threat, here) <= 1280:
        return "SPELL WIND %d %d" % far_base
    return f"MOVE {threat.x} {threat.y}"


def herd(here, post, spiders, mana):
    strays = [spider for spider in spiders if spider.threat_for != THEIR_BASE]
    for spider in strays:
        if mana >= 40 and spider.health >= TOUGH and gap(spider, here) <= 2200:
            return f"SPELL CONTROL {spider.id} {far_base[0]} {far_base[1]}"
    return hunt(here, strays, post, 4000)


while True:
    mana = int(input().split()[1])
    input()
    entities = [Entity(*map(int, input().split())) for _ in range(int(input()))]
    spiders = [entity for entity in entities if entity.kind == SPIDER]
    heroes = [(entity.x, entity.y) for entity in entities if entity.kind == MY_HERO]
    for role, here, post in zip([guard, guard, herd], heroes, posts):
        print(role(here, post, spiders, mana), flush=True)
