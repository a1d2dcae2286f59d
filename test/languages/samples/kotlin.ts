export const echo = `package org.example.bots
/*MISTAKE*/
fun String.marked() = this + "é"
fun main() { while (true) println(readln().marked()) }`;

export const probe = `import java.io.File
var kept = listOf<ByteArray>()
fun dive(n: Int): Int = if (n == 0) 0 else dive(n - 1) + 1
fun main(args: Array<String>) = File("/dev/stdin").forEachLine { word ->
  when (word) {
    "deep" -> println(dive(1000000))
    "fill" -> { kept = List(40) { ByteArray(1 shl 20) }; println("full") }
    "write" -> { File("bot.log").appendText("x"); println(File("bot.log").length()) }
    "spawn" -> ProcessBuilder("/bin/true").start()
  }
}`;

export const lacking = `import nosuchlib.Json\nfun main() {}`;

export const broken = [
  [
    'fun main() {\n  missing()\n  val x: Int = "a"\n}',
    [2, /unresolved reference/],
    [3, /mismatch/],
  ],
  ["class Player {\n  fun main() {}\n}", [1, /needs a fun main/]],
];
