// Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
#include <stdio.h>
#include <stdlib.h>

enum Type { MY_ROBOT = 0, OPPONENT_ROBOT = 1, MY_RADAR = 2, MY_TRAP = 3 };
enum Cargo { NOTHING = -1, RADAR = 2, TRAP = 3, ORE = 4 };
enum { UNKNOWN = -1 };

typedef struct {
    int ore;   // UNKNOWN where none of your radars reaches
    int hole;  // 1 or 0
} Cell;

typedef struct {
    int id, type, x, y, cargo;  // a destroyed robot is at -1 -1
} Entity;

int main(void) {
    int width, height;
    if (scanf("%d %d", &width, &height) != 2) return 0;

    int my_score, opponent_score;
    while (scanf("%d %d", &my_score, &opponent_score) == 2) {
        Cell grid[height][width];  // grid[y][x]
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                char ore[8];
                scanf("%7s %d", ore, &grid[y][x].hole);
                grid[y][x].ore = ore[0] == '?' ? UNKNOWN : atoi(ore);
            }
        }

        int entity_count, radar_cooldown, trap_cooldown;
        scanf("%d %d %d", &entity_count, &radar_cooldown, &trap_cooldown);
        Entity entities[entity_count];
        for (int i = 0; i < entity_count; i++) {
            Entity *e = &entities[i];
            scanf("%d %d %d %d %d", &e->id, &e->type, &e->x, &e->y, &e->cargo);
        }

        // Your commands go to stdout, so print anything else to stderr.
        fprintf(stderr, "Score: %d\n", my_score);

        // One line for each of your five robots, even a destroyed one:
        // WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
        for (int i = 0; i < entity_count; i++) {
            if (entities[i].type != MY_ROBOT) continue;
            Entity robot = entities[i];
            if (robot.cargo == ORE) {
                printf("MOVE 0 %d\n", robot.y);
            } else {
                // This only goes for a walk. Try DIG.
                printf("MOVE 8 %d\n", robot.y);
            }
        }
        fflush(stdout);
    }
}
