// Spider Attack: keep the spiders away from your base.
#include <stdio.h>

enum Type { SPIDER = 0, MY_HERO = 1, OPPONENT_HERO = 2 };
enum ThreatFor { NO_BASE = 0, MY_BASE = 1, OPPONENT_BASE = 2 };

typedef struct {
    int id, type, x, y, shield_life, is_controlled;
    int health, vx, vy, near_base, threat_for;  // all -1 for a hero
} Entity;

int main(void) {
    int base_x, base_y, hero_count;
    if (scanf("%d %d %d", &base_x, &base_y, &hero_count) != 3) return 0;

    int my_health, my_mana, opponent_health, opponent_mana;
    while (scanf("%d %d %d %d", &my_health, &my_mana, &opponent_health, &opponent_mana) == 4) {
        int entity_count;
        scanf("%d", &entity_count);
        Entity spiders[entity_count], my_heroes[hero_count], opponent_heroes[hero_count];
        int spider_count = 0, my_count = 0, opponent_count = 0;
        for (int i = 0; i < entity_count; i++) {
            Entity e;
            scanf("%d %d %d %d", &e.id, &e.type, &e.x, &e.y);
            scanf("%d %d", &e.shield_life, &e.is_controlled);
            scanf("%d %d %d %d %d", &e.health, &e.vx, &e.vy, &e.near_base, &e.threat_for);
            if (e.type == SPIDER) spiders[spider_count++] = e;
            if (e.type == MY_HERO) my_heroes[my_count++] = e;
            if (e.type == OPPONENT_HERO) opponent_heroes[opponent_count++] = e;
        }

        // Your commands go to stdout, so print anything else to stderr.
        fprintf(stderr, "Spiders in sight: %d\n", spider_count);

        // One line for each of your three heroes: WAIT or MOVE x y. Spells come in later leagues.
        for (int hero = 0; hero < hero_count; hero++) {
            // A hero hits the spiders near it by itself.
            // Try a MOVE to one that threatens your base.
            printf("WAIT\n");
        }
        fflush(stdout);
    }
}
