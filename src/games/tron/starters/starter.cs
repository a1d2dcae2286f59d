// Tron: keep moving for longer than your opponent.
using System;
using System.Collections.Generic;

record struct Cell(int Row, int Column);

class Player
{
    const int Side = 100;
    static readonly HashSet<Cell> Occupied = new();

    static bool IsFree(Cell cell) =>
        cell.Row is >= 0 and < Side && cell.Column is >= 0 and < Side && !Occupied.Contains(cell);

    static Cell[] FreeNeighbours(Cell cell)
    {
        var (row, column) = cell;
        Cell[] around =
        {
            new(row, column + 1), new(row + 1, column), new(row, column - 1), new(row - 1, column),
        };
        return Array.FindAll(around, IsFree);
    }

    static void Main()
    {
        Cell me = ReadCell();
        Cell opponent = ReadCell();
        int wallCount = ReadNumbers()[0];
        for (int wall = 0; wall < wallCount; wall++) Occupied.Add(ReadCell());

        var random = new Random(me.Row * Side + me.Column); // the same start gives the same match

        // Your moves go to stdout, so print anything else to stderr.
        Console.Error.WriteLine($"Starting at {me.Row} {me.Column}");

        while (true)
        {
            Occupied.Add(me);
            Occupied.Add(opponent);
            Cell[] choices = FreeNeighbours(me);

            // A random walk soon traps itself. Try choosing better.
            // With nowhere to go, it crashes to the right.
            me = choices.Length == 0
                ? new Cell(me.Row, me.Column + 1)
                : choices[random.Next(choices.Length)];

            // You speak first, and then hear where your opponent went.
            Console.WriteLine($"{me.Row} {me.Column}");
            opponent = ReadCell();
        }
    }

    static Cell ReadCell()
    {
        int[] numbers = ReadNumbers();
        return new Cell(numbers[0], numbers[1]);
    }

    static int[] ReadNumbers()
    {
        string line = Console.ReadLine();
        if (line == null) Environment.Exit(0); // the match is over
        return Array.ConvertAll(line.Split(' '), int.Parse);
    }
}
