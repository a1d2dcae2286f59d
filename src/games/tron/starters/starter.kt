// Tron: keep moving for longer than your opponent.
import kotlin.random.Random
import kotlin.system.exitProcess

const val SIDE = 100

data class Cell(val row: Int, val column: Int)

val input = System.`in`.bufferedReader()
val occupied = HashSet<Cell>()

fun readNumbers(): List<Int> {
    val line = input.readLine() ?: exitProcess(0) // the match is over
    return line.split(' ').map { it.toInt() }
}

fun readCell(): Cell {
    val (row, column) = readNumbers()
    return Cell(row, column)
}

fun isFree(cell: Cell): Boolean =
    cell.row in 0 until SIDE && cell.column in 0 until SIDE && cell !in occupied

fun freeNeighbours(cell: Cell): List<Cell> {
    val (row, column) = cell
    val around = listOf(
        Cell(row, column + 1), Cell(row + 1, column), Cell(row, column - 1), Cell(row - 1, column),
    )
    return around.filter { isFree(it) }
}

fun main() {
    var me = readCell()
    var opponent = readCell()
    val (wallCount, _) = readNumbers()
    repeat(wallCount) { occupied.add(readCell()) }

    val random = Random(me.row * SIDE + me.column) // the same start then gives the same match

    // Your moves go to stdout, so print anything else to stderr.
    System.err.println("The opponent starts at ${opponent.row} ${opponent.column}")

    while (true) {
        occupied.add(me)
        occupied.add(opponent)
        val choices = freeNeighbours(me)

        // A random walk soon traps itself. Try choosing better.
        // With nowhere to go, it crashes to the right.
        me = choices.randomOrNull(random) ?: Cell(me.row, me.column + 1)

        // You speak first, and then hear where your opponent went.
        println("${me.row} ${me.column}")
        System.out.flush()
        opponent = readCell()
    }
}
