// Tron: keep moving for longer than your opponent.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define SIDE 100

typedef struct {
    int row, column;
} Cell;

const Cell STEPS[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

bool occupied[SIDE][SIDE];

// Reads a cell, and marks it as occupied.
Cell read_cell(void) {
    Cell cell;
    if (scanf("%d %d", &cell.row, &cell.column) != 2) exit(0);  // the match is over
    occupied[cell.row][cell.column] = true;
    return cell;
}

bool is_free(Cell cell) {
    bool is_on_board = cell.row >= 0 && cell.row < SIDE && cell.column >= 0 && cell.column < SIDE;
    return is_on_board && !occupied[cell.row][cell.column];
}

// Finds the free cells next to this one, and returns how many there are.
int free_neighbours(Cell cell, Cell found[4]) {
    int count = 0;
    for (int i = 0; i < 4; i++) {
        Cell next = {cell.row + STEPS[i].row, cell.column + STEPS[i].column};
        if (is_free(next)) found[count++] = next;
    }
    return count;
}

int main(void) {
    Cell me = read_cell();
    Cell opponent = read_cell();
    int wall_count, zero;
    scanf("%d %d", &wall_count, &zero);
    for (int wall = 0; wall < wall_count; wall++) read_cell();

    srand(me.row * SIDE + me.column);  // the same start then gives the same match

    // Your moves go to stdout, so print anything else to stderr.
    fprintf(stderr, "The opponent starts at %d %d\n", opponent.row, opponent.column);

    while (true) {
        occupied[me.row][me.column] = true;
        Cell choices[4];
        int count = free_neighbours(me, choices);

        // A random walk soon traps itself. Try choosing better.
        // With nowhere to go, it crashes to the right.
        me = count == 0 ? (Cell){me.row, me.column + 1} : choices[rand() % count];

        // You speak first, and then hear where your opponent went.
        printf("%d %d\n", me.row, me.column);
        fflush(stdout);
        opponent = read_cell();
    }
}
