// Crystal Rush: dig up ore and carry it back to the base, the column where x is 0.
import kotlin.system.exitProcess

// An entity's type.
const val MY_ROBOT = 0
const val OPPONENT_ROBOT = 1
const val MY_RADAR = 2
const val MY_TRAP = 3

// A robot's cargo.
const val NOTHING = -1
const val RADAR = 2
const val TRAP = 3
const val ORE = 4

// The ore is null where none of your radars reaches.
data class Cell(val ore: Int?, val hole: Boolean)

// A destroyed robot is at -1 -1.
data class Entity(val id: Int, val type: Int, val x: Int, val y: Int, val cargo: Int)

val input = System.`in`.bufferedReader()

fun readWords(): List<String> {
    val line = input.readLine() ?: exitProcess(0) // the match is over
    return line.split(' ')
}

fun readNumbers(): List<Int> = readWords().map { it.toInt() }

fun readRow(width: Int): List<Cell> {
    val words = readWords()
    return List(width) { x -> Cell(words[2 * x].toIntOrNull(), words[2 * x + 1] == "1") }
}

fun readEntity(): Entity {
    val (id, type, x, y, cargo) = readNumbers()
    return Entity(id, type, x, y, cargo)
}

fun main() {
    val (width, height) = readNumbers()

    while (true) {
        val (myScore, opponentScore) = readNumbers()
        val grid = List(height) { readRow(width) } // grid[y][x]
        val (entityCount, radarCooldown, trapCooldown) = readNumbers()
        val entities = List(entityCount) { readEntity() }
        val myRobots = entities.filter { it.type == MY_ROBOT }

        // Your commands go to stdout, so print anything else to stderr.
        System.err.println("Score: $myScore")

        // One line for each of your five robots, even a destroyed one:
        // WAIT, MOVE x y, DIG x y, REQUEST RADAR or REQUEST TRAP.
        for (robot in myRobots) {
            if (robot.cargo == ORE) {
                println("MOVE 0 ${robot.y}")
            } else {
                // This only goes for a walk. Try DIG.
                println("MOVE 8 ${robot.y}")
            }
        }
        System.out.flush()
    }
}
