// A Hex Flood bot to try `botladder tune` on. It takes the colour whose cells are worth most.
// Its two parameters come from the environment, and their defaults are poor on purpose.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WIDTH 47
#define HEIGHT 21
#define CELLS (WIDTH * HEIGHT)
#define UNREACHED -1

// Row after row. The short rows end in a zero, which is no cell.
char board[CELLS + 1];

double parameter(const char *name, double fallback) {
    const char *text = getenv(name);
    return text ? atof(text) : fallback;
}

// Counts the steps from a player's territory to each cell, over the given colours only.
void walk(char owner, const char *colours, int steps[CELLS]) {
    int queue[CELLS], count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        steps[cell] = board[cell] == owner ? 0 : UNREACHED;
        if (board[cell] == owner) queue[count++] = cell;
    }
    for (int done = 0; done < count; done++) {
        int x = queue[done] % WIDTH, y = queue[done] / WIDTH, left = x - 1 + y % 2;
        int xs[] = {x - 1, x + 1, left, left + 1, left, left + 1};
        int ys[] = {y, y, y - 1, y - 1, y + 1, y + 1};
        for (int side = 0; side < 6; side++) {
            if (xs[side] < 0 || xs[side] >= WIDTH || ys[side] < 0 || ys[side] >= HEIGHT) continue;
            int next = ys[side] * WIDTH + xs[side];
            if (steps[next] != UNREACHED || !board[next] || !strchr(colours, board[next])) continue;
            steps[next] = steps[queue[done]] + 1;
            queue[count++] = next;
        }
    }
}

int main(void) {
    // What a cell keeps of its worth for each step that it lies from the opponent: 0 to 1.2.
    double fade = parameter("FADE", 1.05);
    // The same for each row that it lies from the middle one: 0.3 to 1.5.
    double middle = parameter("MIDDLE", 1.2);

    scanf("%*d %*d %*d");
    while (1) {
        for (int y = 0; y < HEIGHT; y++) {
            if (scanf("%47s", board + y * WIDTH) != 1) return 0;  // the match is over
        }
        char legal[32];
        scanf("%*d %*d %*d %*d %31[^\n]", legal);

        int from_opponent[CELLS], flooded[CELLS];
        walk('B', "123456789", from_opponent);

        char *best = NULL;
        double best_worth = 0;
        for (char *colour = strtok(legal, " "); colour; colour = strtok(NULL, " ")) {
            walk('A', colour, flooded);
            double worth = 0;
            for (int cell = 0; cell < CELLS; cell++) {
                // A cell that the opponent can't reach can wait.
                if (flooded[cell] <= 0 || from_opponent[cell] == UNREACHED) continue;
                int rows = abs(cell / WIDTH - HEIGHT / 2);
                worth += pow(fade, from_opponent[cell]) * pow(middle, rows);
            }
            if (!best || worth > best_worth) {
                best = colour;
                best_worth = worth;
            }
        }
        printf("%s\n", best);
        fflush(stdout);
    }
}
