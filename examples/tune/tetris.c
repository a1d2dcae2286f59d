// A Tetris bot to try `botladder tune` on. It drops each piece where the stack then costs least.
// Its three parameters come from the environment, and their defaults are poor on purpose.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COLUMNS 10
#define ROWS 24  // the well's 20, and room for a piece above them
#define FULL ((1 << COLUMNS) - 1)

// Rows count from the floor. Each has a bit for every column, and bit 0 is on the left.
typedef struct {
    int rows[ROWS];
} Well;

typedef struct {
    int width, height, rows[4];
} Piece;

const char LETTERS[] = "IOTSZJL";
const Piece PIECES[] = {{1, 4, {1, 1, 1, 1}}, {2, 2, {3, 3}},    {3, 2, {2, 7}},   {3, 2, {3, 6}},
                        {3, 2, {6, 3}},       {2, 3, {3, 2, 2}}, {2, 3, {3, 1, 1}}};

// Each cost is measured against that of landing a piece one row higher.
double hole_cost, bump_cost, shaft_cost;

double parameter(const char *name, double fallback) {
    const char *text = getenv(name);
    return text ? atof(text) : fallback;
}

Piece turned_clockwise(Piece piece) {
    Piece turned = {piece.height, piece.width, {0}};
    for (int y = 0; y < piece.height; y++) {
        for (int x = 0; x < piece.width; x++) {
            if (piece.rows[y] >> x & 1) turned.rows[piece.width - 1 - x] |= 1 << y;
        }
    }
    return turned;
}

bool fits(const Well *well, Piece piece, int column, int row) {
    for (int y = 0; y < piece.height; y++) {
        if (well->rows[row + y] & piece.rows[y] << column) return false;
    }
    return true;
}

// Drops the piece and clears full rows. Returns the row where it landed.
int drop(Well *well, Piece piece, int column) {
    int row = ROWS - piece.height;
    while (row > 0 && fits(well, piece, column, row - 1)) row--;
    for (int y = 0; y < piece.height; y++) well->rows[row + y] |= piece.rows[y] << column;
    int kept = 0;
    for (int y = 0; y < ROWS; y++) {
        if (well->rows[y] != FULL) well->rows[kept++] = well->rows[y];
    }
    while (kept < ROWS) well->rows[kept++] = 0;
    return row;
}

double cost_of(const Well *well) {
    double cost = 0;
    int heights[COLUMNS] = {0};
    for (int x = 0; x < COLUMNS; x++) {
        for (int y = 0; y < ROWS; y++) {
            if (!(well->rows[y] >> x & 1)) continue;
            cost += hole_cost * (y - heights[x]);
            heights[x] = y + 1;
        }
    }
    for (int x = 0; x < COLUMNS; x++) {
        int left = x > 0 ? heights[x - 1] : ROWS, right = x + 1 < COLUMNS ? heights[x + 1] : ROWS;
        int depth = (left < right ? left : right) - heights[x];
        if (depth > 0) cost += shaft_cost * depth * (depth + 1) / 2;
        if (x > 0) cost += bump_cost * abs(heights[x] - left);
    }
    return cost;
}

int main(void) {
    hole_cost = parameter("HOLE", 2);    // an empty cell under a block: 0 to 20
    bump_cost = parameter("BUMP", 2);    // a step between neighbouring columns: 0 to 4
    shaft_cost = parameter("SHAFT", 3);  // a shaft one column wide: 0 to 4

    Well well = {{0}};
    char letter;
    while (scanf(" %c %*d", &letter) == 1 && strchr(LETTERS, letter)) {
        Piece piece = PIECES[strchr(LETTERS, letter) - LETTERS];
        Well best = well;
        int best_turns = -1, best_column = 0;
        double best_cost = 0;
        for (int turns = 0; turns < 4; turns++, piece = turned_clockwise(piece)) {
            for (int column = 0; column + piece.width <= COLUMNS; column++) {
                Well after = well;
                double cost = drop(&after, piece, column) + piece.height / 2.0;
                cost += cost_of(&after);
                if (best_turns >= 0 && cost >= best_cost) continue;
                best = after;
                best_turns = turns;
                best_column = column;
                best_cost = cost;
            }
        }
        well = best;

        // Going by way of the left wall saves working out where the turns have left the piece.
        for (int i = 0; i < best_turns; i++) printf("rotate ");
        for (int i = 1; i < COLUMNS; i++) printf("shift_left ");
        for (int i = 0; i < best_column; i++) printf("shift_right ");
        printf("\n");
        fflush(stdout);
    }
}
