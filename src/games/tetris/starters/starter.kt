// Tetris: steer each piece so that rows fill up and vanish.
import kotlin.math.abs

fun main() {
    val input = System.`in`.bufferedReader()
    while (true) {
        val line = input.readLine()
        if (line == null || line == "0") break // the game is over

        // In Wood 2 a line is just a position, such as "4", and every piece is the square, O.
        // From Wood 1 on, the piece's letter comes first: "T 4".
        val words = line.split(' ')
        val letter = if (words.size == 2) line[0] else 'O'
        val position = words.last().toInt() // the column of the piece's left edge, from 1

        // Your commands go to stdout, so print anything else to stderr.
        System.err.println("Piece $letter at $position")

        // This piles everything up against the left wall. Try a different column for each piece.
        val column = 1

        // One line of commands: shift_left, shift_right and rotate.
        val shift = if (column < position) "shift_left " else "shift_right "
        println(shift.repeat(abs(column - position)))
        System.out.flush()
    }
}
