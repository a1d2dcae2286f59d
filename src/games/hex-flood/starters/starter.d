// Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
import core.stdc.stdlib : exit;
import std.algorithm, std.array, std.conv, std.stdio, std.string;

struct Point
{
    int x, y;
}

int width, height;

// The cells that touch (x, y). Odd rows sit half a cell to the right, and are one shorter.
Point[] neighbours(int x, int y)
{
    int left = x - 1 + y % 2;
    Point[] around = [
        Point(x - 1, y), Point(x + 1, y),
        Point(left, y - 1), Point(left + 1, y - 1),
        Point(left, y + 1), Point(left + 1, y + 1),
    ];
    return around.filter!(p => p.y >= 0 && p.y < height && p.x >= 0 && p.x < width - p.y % 2).array;
}

string readText()
{
    string line = readln();
    if (line is null)
        exit(0); // the match is over
    return line.chomp;
}

// Fills each target from the next line of the input.
void readNumbers(Targets...)(ref Targets targets)
{
    string[] words = readText().split;
    foreach (i, ref target; targets)
        target = words[i].to!int;
}

void main()
{
    int player; // player 1 starts bottom left, 2 top right
    readNumbers(width, height, player);

    while (true)
    {
        // board[y][x] is '1' to '9' for an unowned cell, 'A' for yours, 'B' for theirs,
        // and '#' for a wall.
        auto board = new string[height];
        foreach (ref row; board)
            row = readText();

        int myColour, opponentColour, myCells, opponentCells;
        readNumbers(myColour, opponentColour, myCells, opponentCells);
        string legalColours = readText().replace(" ", ""); // as characters, like the board

        // Your answer goes to stdout, so print anything else to stderr.
        stderr.writeln("Cells: ", myCells, " to ", opponentCells);

        // This takes the first legal colour. Use neighbours() to find the one that gains most.
        writeln(legalColours[0]);
        stdout.flush();
    }
}
