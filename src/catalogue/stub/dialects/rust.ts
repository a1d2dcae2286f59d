import { braces, type Dialect, LIKE_C, literal, variablesAmong } from "../dialect";
import { bySplitting } from "../reading";

const TYPES = {
  int: "i32",
  long: "i64",
  float: "f64",
  bool: "bool",
  word: "String",
  string: "String",
};

const parse = (text: string): string => `${text}.parse().unwrap()`;

export const rust: Dialect = {
  ...LIKE_C,
  naming: "snake_case",
  reserved: `abstract as async await become box break const continue crate do dyn else enum extern
    false final fn for gen if impl in let loop macro match mod move mut override priv pub ref
    return self static struct super trait true try type typeof unsafe unsized use virtual where
    while yield next_words`,
  debug: 'eprintln!("text");',
  program: (body) => [
    "",
    ...braces("fn main()", body),
    "",
    "/// Gives the next line of input, and ends the bot when there is no more.",
    ...braces("fn next_line() -> String", [
      "let mut line = String::new();",
      ...braces("if std::io::stdin().read_line(&mut line).unwrap() == 0", [
        "std::process::exit(0);",
      ]),
      "line.trim_end_matches('\\n').to_string()",
    ]),
    "",
    ...braces("fn next_words() -> Vec<String>", [
      "next_line().split(' ').map(String::from).collect()",
    ]),
  ],
  forever: (body) => braces("loop", body),
  repeat: (i, count, body) => braces(`for ${i} in 0..${count}`, body),
  print(parts) {
    const format = parts.map((part) =>
      typeof part === "string" ? part.replace(/[{}]/g, "$&$&") : "{}",
    );
    const values = variablesAmong(parts).map(({ name }) => name);
    return [`println!(${[literal(format.join(" ")), ...values].join(", ")});`];
  },
  ...bySplitting({
    line: "next_line()",
    trimmedLine: "next_line().trim()",
    split: "let words = next_words();",
    word(index) {
      if (/^\d+$/.test(index)) return `words[${index}]`;
      return `words[${index.includes(" ") ? `(${index})` : index} as usize]`;
    },
    wordsFrom: (index) => `words[${index}..].join(" ")`,
    convert: {
      int: parse,
      long: parse,
      float: parse,
      bool: (text) => `${text} != "0"`,
      word: (text) => `${text}.clone()`,
    },
    declare: ({ name, type }, value) => `let ${name}: ${TYPES[type]} = ${value};`,
  }),
};
