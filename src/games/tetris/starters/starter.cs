// Tetris: steer each piece so that rows fill up and vanish.
using System;
using System.Linq;

class Player
{
    static void Main()
    {
        while (Console.ReadLine() is string line && line != "0") // "0" says that the game is over
        {
            // In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
            // From Wood 1 on, the piece's letter comes first: "T 4".
            string[] words = line.Split(' ');
            char letter = words.Length == 2 ? line[0] : 'O';
            int position = int.Parse(words[^1]); // the column of the piece's left edge, from 1

            // Your commands go to stdout, so print anything else to stderr.
            Console.Error.WriteLine($"Piece {letter} at {position}");

            // This piles everything up against the left wall.
            // Try a different column for each piece.
            int column = 1;

            // One line of commands: shift_left, shift_right and rotate.
            string shift = column < position ? "shift_left" : "shift_right";
            var commands = Enumerable.Repeat(shift, Math.Abs(column - position));
            Console.WriteLine(string.Join(" ", commands));
        }
    }
}
