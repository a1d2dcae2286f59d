import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { braces, type Dialect, interpolated, LIKE_C } from "@/stub/dialect";
import { bySplitting, wordsIfUsed } from "@/stub/reading";
import { readText } from "../clock/proc";
import type { Source } from "../source";
import { asArgument, renamingEntry } from "../toolchains/files";
import {
  addResources,
  findJdk,
  type Jdk,
  JVM_MANIFEST,
  jvmForBuild,
  ON_THE_JVM,
  runningJar,
} from "../toolchains/jvm";
import { NAME_MAIN_CLASS } from "../toolchains/main-class";
import { firstUsable, isAtLeast, showing, versionsIn } from "../toolchains/search";
import type { Project, Toolchain } from "../toolchains/toolchain";
import { FILE, type Language, LINE, MESSAGE } from "./language";

const OLDEST = "1.9";

const FLAGS = [
  ...["-nowarn", "-no-reflect", "-Xdisable-default-scripting-plugin"],
  // Otherwise the JVM makes a lambda's class at its first use, in the time of the bot's turn.
  ...["-Xlambdas=class", "-Xsam-conversions=class"],
];

/** Gradle's own code, which needs Gradle to compile. */
const BUILD_LOGIC = /(?:^|\/)(?:buildSrc|build-logic)\//;

/** Makes the compiler load most of the classes that it needs for any bot. */
const WARM_UP_TEXT = `import java.util.*
enum class Kind { NEAR, FAR }
data class Cell(val x: Int, var kind: Kind? = null)
interface Scored { fun score(): Double }
object Board : Scored {
    private val cells by lazy { List(9) { Cell(it) } }
    override fun score() = cells.filter { it.x in 1..5 }.sortedBy { -it.x }.sumOf { it.x / 2.0 }
}
fun main() {
    val input = Scanner(System.\`in\`)
    while (true) {
        val (x, kind) = Cell(input.nextInt())
        for (i in 0 until x) println(when (kind) { Kind.NEAR -> "$i"; else -> Board.score() })
    }
}
`;

const WARM_UP: Source = {
  language: "kotlin",
  entry: "Player.kt",
  files: [{ path: "Player.kt", content: Buffer.from(WARM_UP_TEXT) }],
};

interface Kotlin {
  version: string;
  /** The folder of its jars. */
  lib: string;
}

/** The compiler takes seconds to tell its version, and conda's has no build.txt. */
async function inspect(kotlinc: string): Promise<Kotlin | undefined> {
  // conda's kotlinc is a script in some versions, and in others a link into libexec.
  const prefix = realpathSync(kotlinc).replace(/(?:\/libexec\/kotlin)?\/bin\/[^/]+$/, "");
  const [condaRecord] = versionsIn(path.join(prefix, "conda-meta"), "kotlin-");
  const lib = path.join(prefix, condaRecord ? "libexec/kotlin/lib" : "lib");
  const label = condaRecord ? path.basename(condaRecord) : readText(path.join(prefix, "build.txt"));
  const version = /\d+(?:\.\d+)+/.exec(label ?? "")?.[0] ?? "";
  const isUsable = isAtLeast(version, OLDEST) && existsSync(path.join(lib, "kotlin-compiler.jar"));
  return isUsable ? { version, lib } : undefined;
}

function toolchainOf({ version, lib }: Kotlin, jdk: Jdk): Toolchain {
  const stdlib = path.join(lib, "kotlin-stdlib.jar");
  const compile = ({ codeFiles }: Project, jar: string, jvmFlags: string[]): string[] => [
    ...[...jvmForBuild(jdk), ...jvmFlags],
    ...["-Xms256m", "-Xss32m", "-jar", path.join(lib, "kotlin-compiler.jar"), ...FLAGS, "-d", jar],
    ...codeFiles.filter((file) => !BUILD_LOGIC.test(file)).map(asArgument),
  ];
  const common: Omit<Toolchain, "build"> = {
    version: `Kotlin ${version} on Java ${jdk.version}`,
    mounts: [...jdk.mounts, ...showing(stdlib)],
    buildMounts: showing(lib),
    // On the boot path the library is not copied into each bot, nor verified at each start.
    ...runningJar(jdk, `-Xbootclasspath/a:${stdlib}`),
  };
  // The compiler's classes as the JVM holds them, which saves two fifths of a build's time.
  // Java 11 can't make it.
  const classArchive: Toolchain = {
    ...common,
    product: "compiler.jsa",
    build: (project, { product, scratch }) => ({
      commands: [compile(project, `${scratch}/bot.jar`, [`-XX:ArchiveClassesAtExit=${product}`])],
    }),
  };
  return {
    ...common,
    supportFiles: { "MainClass.java": NAME_MAIN_CLASS },
    prebuild: () => ({ source: WARM_UP, toolchain: classArchive, isOptional: true }),
    adapt: renamingEntry(/\.kt$/, "BotladderEntry.kt"),
    build(project, { home, product, prebuilt }) {
      const sharing = prebuilt ? [`-XX:SharedArchiveFile=${prebuilt}/${classArchive.product}`] : [];
      return {
        commands: [
          compile(project, product, sharing),
          [...jvmForBuild(jdk), `${home}/MainClass.java`, product, stdlib, project.entry],
          ...addResources(jdk, project, product),
        ],
      };
    },
  };
}

async function find(): Promise<Toolchain | undefined> {
  const kotlin = await firstUsable("kotlinc", inspect);
  const jdk = kotlin && (await findJdk());
  return jdk && toolchainOf(kotlin, jdk);
}

const dialect: Dialect = {
  ...LIKE_C,
  reserved: `as break class continue do else false for fun if in interface is null object package
    return super this throw true try typealias typeof val var when while`,
  debug: 'System.err.println("text")',
  program: (body) => [
    "import kotlin.system.exitProcess",
    "",
    ...braces("fun main()", [...wordsIfUsed(body, "var words: List<String>"), ...body]),
    "",
    "// Gives the next line of input, and ends the bot when there is no more.",
    "fun nextLine(): String = readlnOrNull() ?: exitProcess(0)",
  ],
  repeat: (i, count, body) => braces(`for (${i} in 0 until ${count})`, body),
  print: (parts) => [`println("${interpolated(parts, /\$/g, (name) => `$${name}`)}")`],
  ...bySplitting({
    line: "nextLine()",
    trimmedLine: "nextLine().trim()",
    split: "words = nextLine().split(' ')",
    wordsFrom: (index) => `words.drop(${index}).joinToString(" ")`,
    convert: {
      int: (text) => `${text}.toInt()`,
      long: (text) => `${text}.toLong()`,
      float: (text) => `${text}.toDouble()`,
      bool: (text) => `${text} != "0"`,
    },
    declare: ({ name }, value) => `val ${name} = ${value}`,
  }),
};

export const kotlin: Language = {
  ...ON_THE_JVM,
  id: "kotlin",
  name: "Kotlin",
  extensions: [".kt"],
  defaultFile: "Player.kt",
  signs: {
    language: /^[ \t]*(?:@JvmStatic |suspend )?fun main ?\(/m,
    main: /^[ \t]*(?:@?\w+ ){0,3}fun\s+main\s*\(/m,
    manifest: JVM_MANIFEST,
  },
  find,
  advice:
    `Install Kotlin ${OLDEST} or later, and a JDK. Debian's Kotlin is too old, ` +
    "so use SDKMAN, JetBrains' zip, or: conda install -c conda-forge kotlin openjdk=21",
  startMs: 250,
  errorPattern: String.raw`^${FILE}:${LINE}:\d+: error: ${MESSAGE}`,
  // The word that it can't resolve must be part of the package, and not a name within one.
  missingLibrary:
    /unresolved reference(?=.*\nimport ([\w.]+)\.[\w*])\W+(\w+)\b.*\nimport (?:\w+\.)*\2\./,
  dialect,
};
