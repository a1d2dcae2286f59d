// Spider Attack: keep the spiders away from your base.
#include <iostream>
#include <vector>

enum Type { SPIDER = 0, MY_HERO = 1, OPPONENT_HERO = 2 };
enum ThreatFor { NO_BASE = 0, MY_BASE = 1, OPPONENT_BASE = 2 };

struct Entity {
    int id, type, x, y, shieldLife, isControlled;
    int health, vx, vy, nearBase, threatFor;  // all -1 for a hero
};

int main() {
    int baseX, baseY, heroCount;
    std::cin >> baseX >> baseY >> heroCount;

    int myHealth, myMana, opponentHealth, opponentMana, entityCount;
    while (std::cin >> myHealth >> myMana >> opponentHealth >> opponentMana >> entityCount) {
        std::vector<Entity> spiders, myHeroes, opponentHeroes;
        for (int i = 0; i < entityCount; i++) {
            Entity e;
            std::cin >> e.id >> e.type >> e.x >> e.y >> e.shieldLife >> e.isControlled;
            std::cin >> e.health >> e.vx >> e.vy >> e.nearBase >> e.threatFor;
            if (e.type == SPIDER) spiders.push_back(e);
            if (e.type == MY_HERO) myHeroes.push_back(e);
            if (e.type == OPPONENT_HERO) opponentHeroes.push_back(e);
        }

        // Your commands go to stdout, so print anything else to stderr.
        std::cerr << "Spiders in sight: " << spiders.size() << std::endl;

        // One line for each of your three heroes: WAIT or MOVE x y. Spells come in later leagues.
        for (int hero = 0; hero < heroCount; hero++) {
            // A hero hits the spiders near it by itself. Try a MOVE to one that threatens your base.
            std::cout << "WAIT" << std::endl;
        }
    }
}
