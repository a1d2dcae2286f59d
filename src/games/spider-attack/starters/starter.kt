// Spider Attack: keep the spiders away from your base.
import kotlin.system.exitProcess

// An entity's type.
const val SPIDER = 0
const val MY_HERO = 1
const val OPPONENT_HERO = 2

// The base that a spider is a threat for.
const val NO_BASE = 0
const val MY_BASE = 1
const val OPPONENT_BASE = 2

class Entity(numbers: List<Int>) {
    val id = numbers[0]
    val type = numbers[1]
    val x = numbers[2]
    val y = numbers[3]
    val shieldLife = numbers[4]
    val isControlled = numbers[5]

    // These five are -1 for a hero.
    val health = numbers[6]
    val vx = numbers[7]
    val vy = numbers[8]
    val nearBase = numbers[9]
    val threatFor = numbers[10]
}

val input = System.`in`.bufferedReader()

fun readNumbers(): List<Int> {
    val line = input.readLine() ?: exitProcess(0) // the match is over
    return line.split(' ').map { it.toInt() }
}

fun main() {
    val (baseX, baseY) = readNumbers()
    val (heroCount) = readNumbers()

    while (true) {
        val (myHealth, myMana) = readNumbers()
        val (opponentHealth, opponentMana) = readNumbers()
        val (entityCount) = readNumbers()
        val entities = List(entityCount) { Entity(readNumbers()) }
        val spiders = entities.filter { it.type == SPIDER }
        val myHeroes = entities.filter { it.type == MY_HERO }

        // Your commands go to stdout, so print anything else to stderr.
        System.err.println("Spiders in sight: ${spiders.size}")

        // One line for each of your three heroes: WAIT or MOVE x y. Spells come in later leagues.
        for (hero in myHeroes) {
            // A hero hits the spiders near it by itself.
            // Try a MOVE to one that threatens your base.
            println("WAIT")
        }
        System.out.flush()
    }
}
