// Tetris: steer each piece so that rows fill up and vanish.
import std.array, std.conv, std.math, std.stdio;

void main()
{
    foreach (line; stdin.byLineCopy)
    {
        if (line == "0")
            break; // the game is over

        // In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
        // From Wood 1 on, the piece's letter comes first: "T 4".
        string[] words = line.split;
        char letter = words.length == 2 ? line[0] : 'O';
        int position = words[$ - 1].to!int; // the column of the piece's left edge, from 1

        // Your commands go to stdout, so print anything else to stderr.
        stderr.writeln("Piece ", letter, " at ", position);

        // This piles everything up against the left wall. Try a different column for each piece.
        int column = 1;

        // One line of commands: shift_left, shift_right and rotate.
        string shift = column < position ? "shift_left " : "shift_right ";
        writeln(shift.replicate(abs(column - position)));
        stdout.flush();
    }
}
