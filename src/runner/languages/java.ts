import { braces, type Dialect, expressions, LIKE_C } from "@/stub/dialect";
import { bySplitting, wordsIfUsed } from "@/stub/reading";
import { JAVA_BUILDER } from "../toolchains/java-builder";
import {
  addResources,
  findJdk,
  JVM_MANIFEST,
  jvmForBuild,
  ON_THE_JVM,
  runningJar,
} from "../toolchains/jvm";
import type { Toolchain } from "../toolchains/toolchain";
import { FILE, type Language, LINE, MESSAGE } from "./language";

async function find(): Promise<Toolchain | undefined> {
  const jdk = await findJdk();
  if (!jdk) return undefined;
  return {
    version: `Java ${jdk.version}`,
    mounts: jdk.mounts,
    supportFiles: { "Builder.java": JAVA_BUILDER },
    ...runningJar(jdk),
    build(project, { home, product, scratch }) {
      // A bot is one jar on the class path, where a module's description has no use.
      const files = project.codeFiles.filter((file) => !file.endsWith("module-info.java"));
      const builder = [`${home}/Builder.java`, product, `${scratch}/classes`, ...files];
      return {
        commands: [[...jvmForBuild(jdk), ...builder], ...addResources(jdk, project, product)],
      };
    },
  };
}

const TYPES = {
  int: "int",
  long: "long",
  float: "double",
  bool: "boolean",
  word: "String",
  string: "String",
};

const dialect: Dialect = {
  ...LIKE_C,
  reserved: `abstract assert boolean break byte case catch char class const continue default do
    double else enum extends false final finally float for goto if implements import instanceof int
    interface long native new null package private protected public return short static strictfp
    super switch synchronized this throw throws transient true try void volatile while yield args`,
  // Java reads \u as an escape even in a comment, unless the backslashes before it pair up.
  comment: (text) => `// ${text.replace(/(?<!\\)(\\+)u/g, "$1$1u")}`,
  debug: 'System.err.println("text");',
  program: (body) => [
    "import java.io.*;",
    "import java.util.*;",
    "",
    ...braces("class Player", [
      "static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));",
      "",
      ...braces("public static void main(String[] args) throws IOException", [
        ...wordsIfUsed(body, "String[] words;"),
        ...body,
      ]),
      "",
      "// Gives the next line of input, and ends the bot when there is no more.",
      ...braces("static String nextLine() throws IOException", [
        "String line = INPUT.readLine();",
        "if (line == null) System.exit(0);",
        "return line;",
      ]),
    ]),
  ],
  print: (parts) => [`System.out.println(${expressions(parts).join(' + " " + ')});`],
  ...bySplitting({
    line: "nextLine()",
    trimmedLine: "nextLine().trim()",
    split: 'words = nextLine().split(" ", -1);',
    wordsFrom: (index) => `String.join(" ", Arrays.copyOfRange(words, ${index}, words.length))`,
    convert: {
      int: (text) => `Integer.parseInt(${text})`,
      long: (text) => `Long.parseLong(${text})`,
      float: (text) => `Double.parseDouble(${text})`,
      bool: (text) => `!${text}.equals("0")`,
    },
    declare: ({ name, type }, value) => `${TYPES[type]} ${name} = ${value};`,
  }),
};

export const java: Language = {
  ...ON_THE_JVM,
  id: "java",
  name: "Java",
  extensions: [".java"],
  defaultFile: "Player.java",
  signs: {
    language: /^import java\.|\bSystem\.(?:in|out)\b/m,
    main: /\bvoid\s+main\s*\(/,
    manifest: JVM_MANIFEST,
  },
  find,
  advice:
    "Install a JDK, version 21 if you can, and at least 11. On Debian or Ubuntu: sudo apt-get install default-jdk-headless",
  startMs: 250,
  errorPattern: `^${FILE}:${LINE}: error: ${MESSAGE}`,
  missingLibrary: /error: package (\S+) does not exist\nimport /,
  dialect,
};
