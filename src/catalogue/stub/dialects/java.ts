import { braces, type Dialect, expressions, LIKE_C } from "../dialect";
import { bySplitting, wordsIfUsed } from "../reading";

const TYPES = {
  int: "int",
  long: "long",
  float: "double",
  bool: "boolean",
  word: "String",
  string: "String",
};

export const java: Dialect = {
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
