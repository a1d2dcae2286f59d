# Idle heroes hunt just outside the zone, for wild mana. WIND saves what blows cannot.
import math

SPIDER, MY_HERO, MY_BASE = 0, 1, 1
POSTS = [(4000, 4000), (5500, 1500), (1500, 5500)]

base = tuple(map(int, input().split()))
input()
far_base = (17630 - base[0], 9000 - base[1])
posts = [(abs(base[0] - x), abs(base[1] - y)) for x, y in POSTS]

while True:
    mana = int(input().split()[1])
    input()
    heroes, spiders, threats = [], [], []
    for _ in range(int(input())):
        _, kind, x, y, *_, near_base, threat_for = map(int, input().split())
        if kind == MY_HERO:
            heroes.append((x, y))
        elif kind == SPIDER:
            spiders.append((x, y))
            if near_base and threat_for == MY_BASE:
                threats.append((x, y))
    threat = min(threats, key=lambda spider: math.dist(spider, base), default=None)

    for hero, post in zip(heroes, posts):
        prey = [spider for spider in spiders if math.dist(spider, post) < 1800]
        target = threat or min(prey, key=lambda spider: math.dist(spider, hero), default=post)
        is_urgent = threat and math.dist(threat, base) < 2000
        if is_urgent and mana >= 10 and math.dist(hero, threat) <= 1280:
            print("SPELL WIND", *far_base, flush=True)
            mana = 0  # One wind a turn is enough.
        else:
            print("MOVE", *target, flush=True)
