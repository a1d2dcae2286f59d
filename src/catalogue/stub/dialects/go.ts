import { braces, type Dialect, expressions, LIKE_C } from "../dialect";
import { byScanning, byType } from "../reading";

/** An int has 64 bits, and unlike an int64 it can be compared with a loop's counter. */
const TYPES = {
  int: "int",
  long: "int",
  float: "float64",
  bool: "bool",
  word: "string",
  string: "string",
};

export const go: Dialect = {
  ...LIKE_C,
  indent: "\t",
  reserved: `break case chan const continue default defer else fallthrough for func go goto if
    import interface map package range return select struct switch type var
    append bool debug false float64 fmt input int len make max min nil os string strings true`,
  debug: 'debug("text")',
  program: (body) => [
    "package main",
    "",
    "import (",
    ['"bufio"', '"fmt"', '"os"', '"strings"'],
    ")",
    "",
    "var input = bufio.NewReader(os.Stdin)",
    "",
    ...braces("func main()", body),
    "",
    "// Reads to the end of the line, and ends the bot when there is no more input.",
    ...braces("func restOfLine() string", [
      "text, err := input.ReadString('\\n')",
      ...braces("if err != nil", ["os.Exit(0)"]),
      'return strings.TrimSuffix(text, "\\n")',
    ]),
    "",
    ...braces("func skipSpace()", [
      ...braces("if next, _ := input.ReadByte(); next != ' '", ["input.UnreadByte()"]),
    ]),
    "",
    ...braces("func debug(values ...any)", ["fmt.Fprintln(os.Stderr, values...)"]),
  ],
  forever: (body) => braces("for", body),
  repeat: (i, count, body) => braces(`for ${i} := 0; ${i} < ${count}; ${i}++`, body),
  print: (parts) => [`fmt.Println(${expressions(parts).join(", ")})`],
  ...byScanning({
    scan: (variables) => [
      ...byType(variables, TYPES).map(([type, names]) => `var ${names} ${type}`),
      `fmt.Fscan(input, ${variables.map(({ name }) => `&${name}`).join(", ")})`,
    ],
    skipSpace: "skipSpace()",
    readRest: ({ name }) => [
      `${name} := restOfLine()`,
      `_ = ${name} // Go refuses a variable that is not used`,
    ],
    endLine: "restOfLine()",
  }),
};
