// Tetris: steer each piece so that rows fill up and vanish.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Player {
    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        while (true) {
            String line = input.readLine();
            if (line == null || line.equals("0")) break; // the game is over

            // In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
            // From Wood 1 on, the piece's letter comes first: "T 4".
            String[] words = line.split(" ");
            char letter = words.length == 2 ? line.charAt(0) : 'O';
            // The column of the piece's left edge, from 1.
            int position = Integer.parseInt(words[words.length - 1]);

            // Your commands go to stdout, so print anything else to stderr.
            System.err.println("Piece " + letter + " at " + position);

            // This piles everything up against the left wall.
            // Try a different column for each piece.
            int column = 1;

            // One line of commands: shift_left, shift_right and rotate.
            String shift = column < position ? "shift_left " : "shift_right ";
            System.out.println(shift.repeat(Math.abs(column - position)));
        }
    }
}
