// Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
using System;
using System.Collections.Generic;
using System.Linq;

class Player
{
    static int width, height;

    // The cells that touch (x, y). Odd rows sit half a cell to the right, and are one shorter.
    static IEnumerable<(int X, int Y)> Neighbours(int x, int y)
    {
        int left = x - 1 + y % 2;
        (int X, int Y)[] around =
        {
            (x - 1, y), (x + 1, y),
            (left, y - 1), (left + 1, y - 1),
            (left, y + 1), (left + 1, y + 1),
        };
        return around.Where(p => p.Y >= 0 && p.Y < height && p.X >= 0 && p.X < width - p.Y % 2);
    }

    static void Main()
    {
        int[] setup = ReadNumbers();
        (width, height) = (setup[0], setup[1]);
        int player = setup[2]; // player 1 starts bottom left, 2 top right

        while (true)
        {
            // board[y][x] is '1' to '9' for an unowned cell, 'A' for yours, 'B' for theirs,
            // and '#' for a wall.
            var board = new string[height];
            for (int y = 0; y < height; y++) board[y] = ReadLine();

            int[] state = ReadNumbers();
            int myColour = state[0], opponentColour = state[1];
            int myCells = state[2], opponentCells = state[3];
            char[] legalColours = ReadLine().Where(char.IsDigit).ToArray(); // like the board

            // Your answer goes to stdout, so print anything else to stderr.
            Console.Error.WriteLine($"Cells: {myCells} to {opponentCells}");

            // This takes the first legal colour. Use Neighbours() to find the one that gains most.
            Console.WriteLine(legalColours[0]);
        }
    }

    static int[] ReadNumbers() => Array.ConvertAll(ReadLine().Split(' '), int.Parse);

    static string ReadLine()
    {
        string line = Console.ReadLine();
        if (line == null) Environment.Exit(0); // the match is over
        return line;
    }
}
