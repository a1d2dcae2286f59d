// Tron: keep moving for longer than your opponent.
#include <iostream>
#include <random>
#include <vector>

constexpr int SIDE = 100;

struct Cell {
    int row, column;
};

bool occupied[SIDE][SIDE];

// Reads a cell, and marks it as occupied.
Cell readCell() {
    Cell cell{};
    std::cin >> cell.row >> cell.column;
    occupied[cell.row][cell.column] = true;
    return cell;
}

bool isFree(Cell cell) {
    bool isOnBoard = cell.row >= 0 && cell.row < SIDE && cell.column >= 0 && cell.column < SIDE;
    return isOnBoard && !occupied[cell.row][cell.column];
}

std::vector<Cell> freeNeighbours(Cell cell) {
    std::vector<Cell> cells;
    for (Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
        Cell next{cell.row + step.row, cell.column + step.column};
        if (isFree(next)) cells.push_back(next);
    }
    return cells;
}

int main() {
    Cell me = readCell();
    Cell opponent = readCell();
    int wallCount, zero;
    std::cin >> wallCount >> zero;
    for (int wall = 0; wall < wallCount; wall++) readCell();

    std::mt19937 random(me.row * SIDE + me.column);  // the same start then gives the same match

    // Your moves go to stdout, so print anything else to stderr.
    std::cerr << "The opponent starts at " << opponent.row << " " << opponent.column << std::endl;

    while (std::cin) {
        occupied[me.row][me.column] = true;
        std::vector<Cell> choices = freeNeighbours(me);

        // A random walk soon traps itself. Try choosing better.
        // With nowhere to go, it crashes to the right.
        me = choices.empty() ? Cell{me.row, me.column + 1} : choices[random() % choices.size()];

        // You speak first, and then hear where your opponent went.
        std::cout << me.row << " " << me.column << std::endl;
        opponent = readCell();
    }
}
