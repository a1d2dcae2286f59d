// Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

struct Point {
    int x, y;
};

int width, height;

// The cells that touch (x, y). Odd rows sit half a cell to the right, and are one shorter.
std::vector<Point> neighbours(int x, int y) {
    int left = x - 1 + y % 2;
    Point around[] = {{x - 1, y},        {x + 1, y},    {left, y - 1},
                      {left + 1, y - 1}, {left, y + 1}, {left + 1, y + 1}};
    std::vector<Point> onBoard;
    for (Point p : around) {
        if (p.y >= 0 && p.y < height && p.x >= 0 && p.x < width - p.y % 2) onBoard.push_back(p);
    }
    return onBoard;
}

int main() {
    int player;  // player 1 starts bottom left, 2 top right
    std::cin >> width >> height >> player;

    while (true) {
        // board[y][x] is '1' to '9' for an unowned cell, 'A' for yours, 'B' for theirs,
        // and '#' for a wall.
        std::vector<std::string> board(height);
        for (std::string& row : board) std::cin >> row;

        int myColour, opponentColour, myCells, opponentCells;
        std::cin >> myColour >> opponentColour >> myCells >> opponentCells;

        std::string line;
        if (!std::getline(std::cin >> std::ws, line)) break;
        std::istringstream words(line);
        std::vector<char> legalColours;  // as characters, like the board
        for (char colour; words >> colour;) legalColours.push_back(colour);

        // Your answer goes to stdout, so print anything else to stderr.
        std::cerr << "Cells: " << myCells << " to " << opponentCells << std::endl;

        // This takes the first legal colour. Use neighbours() to find the one that gains most.
        std::cout << legalColours[0] << std::endl;
    }
}
