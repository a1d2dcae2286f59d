// Tron: keep moving for longer than your opponent.
import core.stdc.stdlib : exit;
import std.algorithm, std.array, std.conv, std.random, std.stdio;

enum side = 100;

struct Cell
{
    int row, column;
}

immutable steps = [Cell(0, 1), Cell(1, 0), Cell(0, -1), Cell(-1, 0)];

bool[side][side] occupied;

int[] readNumbers()
{
    string line = readln();
    if (line is null)
        exit(0); // the match is over
    return line.split.to!(int[]);
}

// Reads a cell, and marks it as occupied.
Cell readCell()
{
    int[] numbers = readNumbers();
    auto cell = Cell(numbers[0], numbers[1]);
    occupied[cell.row][cell.column] = true;
    return cell;
}

bool isFree(Cell cell)
{
    bool isOnBoard = cell.row >= 0 && cell.row < side && cell.column >= 0 && cell.column < side;
    return isOnBoard && !occupied[cell.row][cell.column];
}

Cell[] freeNeighbours(Cell cell)
{
    auto around = steps.map!(step => Cell(cell.row + step.row, cell.column + step.column));
    return around.filter!isFree.array;
}

void main()
{
    Cell me = readCell();
    Cell opponent = readCell();
    int wallCount = readNumbers()[0];
    foreach (wall; 0 .. wallCount)
        readCell();

    auto random = Random(me.row * side + me.column); // the same start then gives the same match

    // Your moves go to stdout, so print anything else to stderr.
    stderr.writeln("The opponent starts at ", opponent.row, " ", opponent.column);

    while (true)
    {
        occupied[me.row][me.column] = true;
        Cell[] choices = freeNeighbours(me);

        // A random walk soon traps itself. Try choosing better.
        // With nowhere to go, it crashes to the right.
        me = choices.empty ? Cell(me.row, me.column + 1) : choices.choice(random);

        // You speak first, and then hear where your opponent went.
        writeln(me.row, " ", me.column);
        stdout.flush();
        opponent = readCell();
    }
}
