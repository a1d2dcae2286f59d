import { type Dialect, expressions } from "../dialect";
import { bySplitting } from "../reading";

export const python: Dialect = {
  indent: "    ",
  naming: "snake_case",
  reserved: `and as assert async await break class continue def del elif else except finally for
    from global if import in is lambda nonlocal not or pass raise return try while with yield
    abs float input int len list map max min print range sorted str sum sys`,
  // At the top of a file, "coding:" in a comment would name the file's encoding.
  comment: (text) => `# ${text.replace(/coding(?=[:=])/g, "coding ")}`,
  debug: 'print("text", file=sys.stderr)',
  program: (body) => ["import sys", "", ...body],
  forever: (body) => ["while True:", body],
  repeat: (i, count, body) => [`for ${i} in range(${count}):`, body],
  print: (parts) => [`print(${expressions(parts).join(", ")}, flush=True)`],
  ...bySplitting({
    line: "input()",
    split: 'words = input().split(" ")',
    wordsFrom: (index) => `" ".join(words[${index}:])`,
    convert: {
      int: (text) => `int(${text})`,
      long: (text) => `int(${text})`,
      float: (text) => `float(${text})`,
      bool: (text) => `${text} != "0"`,
    },
    declare: ({ name }, value) => `${name} = ${value}`,
    readNumbers: (names, type) =>
      `${names} = map(${type === "float" ? "float" : "int"}, input().split())`,
  }),
};
