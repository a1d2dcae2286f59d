import { braces, type Code, type Dialect, expressions, LIKE_C } from "../dialect";
import { bySplitting, wordsIfUsed } from "../reading";

const toNumber = (text: string): string => `Number(${text})`;

function program(body: Code, annotate: (type: string) => string): Code {
  return [
    "",
    "// Gives the next line of input, and ends the bot when there is no more.",
    ...braces(`function nextLine()${annotate("string")}`, ["return readline() ?? process.exit();"]),
    "",
    ...wordsIfUsed(body, `let words${annotate("string[]")};`),
    ...body,
  ];
}

export const javascript: Dialect = {
  ...LIKE_C,
  indent: "  ",
  reserved: `arguments await break case catch class const continue debugger default delete do else
    enum eval export extends false finally for function if implements import in instanceof
    interface let new null package private protected public return static super switch this throw
    true try typeof undefined var void while with yield
    console exports module process readline require`,
  debug: 'console.error("text");',
  program: (body) => program(body, () => ""),
  repeat: (i, count, body) => braces(`for (let ${i} = 0; ${i} < ${count}; ${i}++)`, body),
  print(parts) {
    const list = expressions(parts).join(", ");
    // console.log would take a % in the first of several values for a format.
    return [`console.log(${parts.length === 1 ? list : `[${list}].join(" ")`});`];
  },
  ...bySplitting({
    line: "nextLine()",
    split: 'words = nextLine().split(" ");',
    wordsFrom: (index) => `words.slice(${index}).join(" ")`,
    convert: { int: toNumber, long: toNumber, float: toNumber, bool: (text) => `${text} !== "0"` },
    declare: ({ name }, value) => `const ${name} = ${value};`,
    readNumbers: (names) => `const [${names}] = nextLine().split(" ").map(Number);`,
  }),
};

export const typescript: Dialect = {
  ...javascript,
  program: (body) => [
    "",
    "declare function readline(): string | null;",
    ...program(body, (type) => `: ${type}`),
  ],
};
