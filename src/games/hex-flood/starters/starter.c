// Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
#include <ctype.h>
#include <stdio.h>

typedef struct {
    int x, y;
} Point;

int width, height;

// Finds the cells that touch (x, y), and returns how many there are.
// Odd rows sit half a cell to the right, and are one shorter.
int neighbours(int x, int y, Point found[6]) {
    int left = x - 1 + y % 2;
    Point around[] = {{x - 1, y},        {x + 1, y},    {left, y - 1},
                      {left + 1, y - 1}, {left, y + 1}, {left + 1, y + 1}};
    int count = 0;
    for (int i = 0; i < 6; i++) {
        Point p = around[i];
        if (p.y >= 0 && p.y < height && p.x >= 0 && p.x < width - p.y % 2) found[count++] = p;
    }
    return count;
}

int main(void) {
    int player;  // player 1 starts bottom left, 2 top right
    if (scanf("%d %d %d", &width, &height, &player) != 3) return 0;

    while (1) {
        // board[y][x] is '1' to '9' for an unowned cell, 'A' for yours, 'B' for theirs,
        // and '#' for a wall.
        char board[height][width + 1];
        for (int y = 0; y < height; y++) {
            if (scanf("%s", board[y]) != 1) return 0;  // the match is over
        }

        int my_colour, opponent_colour, my_cells, opponent_cells;
        scanf("%d %d %d %d", &my_colour, &opponent_colour, &my_cells, &opponent_cells);

        char line[32];
        scanf(" %31[^\n]", line);
        char legal_colours[9];  // as characters, like the board
        int legal_count = 0;
        for (char *c = line; *c; c++) {
            if (isdigit(*c)) legal_colours[legal_count++] = *c;
        }

        // Your answer goes to stdout, so print anything else to stderr.
        fprintf(stderr, "Cells: %d to %d\n", my_cells, opponent_cells);

        // This takes the first legal colour. Use neighbours() to find the one that gains most.
        printf("%c\n", legal_colours[0]);
        fflush(stdout);
    }
}
