// Hex Flood: each turn, pick a colour. You gain the cells of that colour that touch yours.
import kotlin.system.exitProcess

data class Point(val x: Int, val y: Int)

// The cells that touch (x, y). Odd rows sit half a cell to the right, and are one shorter.
fun neighbours(board: List<String>, x: Int, y: Int): List<Point> {
    val left = x - 1 + y % 2
    val around = listOf(
        Point(x - 1, y), Point(x + 1, y),
        Point(left, y - 1), Point(left + 1, y - 1),
        Point(left, y + 1), Point(left + 1, y + 1),
    )
    return around.filter { it.y in board.indices && it.x in board[it.y].indices }
}

val input = System.`in`.bufferedReader()

fun readText(): String = input.readLine() ?: exitProcess(0) // the match is over

fun readNumbers(): List<Int> = readText().split(' ').map { it.toInt() }

fun main() {
    val (width, height, player) = readNumbers() // player 1 starts bottom left, 2 top right

    while (true) {
        // board[y][x] is '1' to '9' for an unowned cell, 'A' for yours, 'B' for theirs,
        // and '#' for a wall.
        val board = List(height) { readText() }
        val (myColour, opponentColour, myCells, opponentCells) = readNumbers()
        val legalColours = readText().split(' ').map { it[0] } // as characters, like the board

        // Your answer goes to stdout, so print anything else to stderr.
        System.err.println("Cells: $myCells to $opponentCells")

        // This takes the first legal colour. Use neighbours() to find the one that gains most.
        println(legalColours[0])
        System.out.flush()
    }
}
