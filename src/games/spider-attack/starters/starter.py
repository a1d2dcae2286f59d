# Spider Attack: keep the spiders away from your base.
import sys
from collections import namedtuple

SPIDER, MY_HERO, OPPONENT_HERO = 0, 1, 2  # an entity's type
NO_BASE, MY_BASE, OPPONENT_BASE = 0, 1, 2  # the base that a spider is a threat for

# For a hero, the last five values are -1.
Entity = namedtuple(
    "Entity", "id type x y shield_life is_controlled health vx vy near_base threat_for"
)

base_x, base_y = map(int, input().split())
hero_count = int(input())

while True:
    my_health, my_mana = map(int, input().split())
    opponent_health, opponent_mana = map(int, input().split())
    entity_count = int(input())
    entities = [Entity(*map(int, input().split())) for _ in range(entity_count)]
    spiders = [entity for entity in entities if entity.type == SPIDER]
    my_heroes = [entity for entity in entities if entity.type == MY_HERO]

    # Your commands go to stdout, so print anything else to stderr.
    print("Spiders in sight:", len(spiders), file=sys.stderr)

    # One line for each of your three heroes: WAIT or MOVE x y. Spells come in later leagues.
    for hero in my_heroes:
        # A hero hits the spiders near it by itself. Try a MOVE to one that threatens your base.
        print("WAIT", flush=True)
