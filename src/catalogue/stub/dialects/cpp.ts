import { braces, type Dialect, expressions, LIKE_C } from "../dialect";
import { byScanning, byType } from "../reading";
import { C_WORDS, cComment } from "./c";

const TYPES = {
  int: "int",
  long: "long long",
  float: "double",
  bool: "bool",
  word: "std::string",
  string: "std::string",
};

export const cpp: Dialect = {
  ...LIKE_C,
  reserved: `${C_WORDS} and bitand bitor catch class compl concept consteval constinit decltype
    delete explicit export friend mutable namespace new noexcept not operator or private protected
    public requires std template this throw try typeid typename using virtual xor`,
  comment: cComment,
  debug: 'std::cerr << "text" << std::endl;',
  program: (body) => [
    "#include <cstdlib>",
    "#include <iostream>",
    "#include <string>",
    "",
    "// Reads to the end of the line, and ends the bot when there is no more input.",
    ...braces("std::string restOfLine()", [
      "std::string text;",
      "if (!std::getline(std::cin, text)) std::exit(0);",
      "return text;",
    ]),
    "",
    ...braces("int main()", body),
  ],
  print: (parts) => [`std::cout << ${expressions(parts).join(" << ' ' << ")} << std::endl;`],
  ...byScanning({
    scan: (variables) => [
      ...byType(variables, TYPES).map(([type, names]) => `${type} ${names};`),
      `std::cin >> ${variables.map(({ name }) => name).join(" >> ")};`,
    ],
    skipSpace: "if (std::cin.peek() == ' ') std::cin.ignore();",
    readRest: ({ name }) => [`std::string ${name} = restOfLine();`],
    endLine: "restOfLine();",
  }),
};
