import { type Code, type Dialect, expressions, LIKE_C } from "../dialect";
import { bySplitting, wordsIfUsed } from "../reading";

const TYPES = {
  int: "int",
  long: "long",
  float: "double",
  bool: "bool",
  word: "string",
  string: "string",
};

function block(head: string, body: Code): Code {
  return [head, "{", body, "}"];
}

export const csharp: Dialect = {
  ...LIKE_C,
  reserved: `abstract as await base bool break byte case catch char checked class const continue
    decimal default delegate do double else enum event explicit extern false finally fixed float
    for foreach goto if implicit in int interface internal is lock long namespace new null object
    operator out override params private protected public readonly ref return sbyte sealed short
    sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked
    unsafe ushort using virtual void volatile while`,
  debug: 'Console.Error.WriteLine("text");',
  program: (body) => [
    "using System;",
    "",
    ...block("class Player", [
      ...block("static void Main()", [...wordsIfUsed(body, "string[] words;"), ...body]),
      "",
      "// Gives the next line of input, and ends the bot when there is no more.",
      ...block("static string NextLine()", [
        "string line = Console.ReadLine();",
        "if (line == null) Environment.Exit(0);",
        "return line;",
      ]),
    ]),
  ],
  forever: (body) => block("while (true)", body),
  repeat: (i, count, body) => block(`for (int ${i} = 0; ${i} < ${count}; ${i}++)`, body),
  print: (parts) => [`Console.WriteLine(${expressions(parts).join(' + " " + ')});`],
  ...bySplitting({
    line: "NextLine()",
    split: "words = NextLine().Split(' ');",
    wordsFrom: (index) => `string.Join(' ', words[${index}..])`,
    convert: {
      int: (text) => `int.Parse(${text})`,
      long: (text) => `long.Parse(${text})`,
      float: (text) => `double.Parse(${text})`,
      bool: (text) => `${text} != "0"`,
    },
    declare: ({ name, type }, value) => `${TYPES[type]} ${name} = ${value};`,
  }),
};
