import { braces, type Code, type Dialect, expressions, LIKE_C } from "@/stub/dialect";
import { bySplitting, wordsIfUsed } from "@/stub/reading";
import { asArgument } from "../toolchains/files";
import {
  type Esbuild,
  findEsbuild,
  ON_NODE,
  RUNTIME,
  readingAs,
  runNode,
  stubRefusal,
  translate,
} from "../toolchains/node";
import { showing } from "../toolchains/search";
import type { BuildSteps, Places, Project, Toolchain } from "../toolchains/toolchain";
import type { Language } from "./language";

/**
 * Bundling follows the imports, but also objects to much that Node allows, such as a missing module
 * that is never asked for. So it only names the suspects, and each is then checked alone.
 */
const CHECK_IMPORTS = String.raw`
"$0" "$@" --bundle --platform=node --format=esm --packages=external --resolve-extensions=.js,.json \
  --log-level=error --log-limit=0 2>&1 >/dev/null |
  sed -n 's/^    \([^ ].*\):[0-9]*:[0-9]*:$/\1/p' | sort -u |
  while read -r file; do "$0" "./$file" "$2" --log-level=error >/dev/null || exit; done`;

/** esbuild only checks the syntax here. `node --check` passes any file that has an `import`. */
function toolchainWith({ program: esbuild }: Esbuild): Toolchain {
  const checkEntry = ({ entry }: Project, { scratch }: Places): BuildSteps => ({
    commands: [translate(esbuild, entry, "js", [`--outfile=${scratch}/checked.js`])],
  });
  return {
    ...RUNTIME,
    buildMounts: showing(esbuild),
    build(project, places) {
      const { commands } = checkEntry(project, places);
      const checkImports = [
        "/bin/sh",
        "-c",
        CHECK_IMPORTS,
        esbuild,
        ...readingAs("js", project.entry),
      ];
      if (project.files.length > 1) commands.push(checkImports);
      return { commands, refusal: stubRefusal(project) };
    },
    lenientBuild: checkEntry,
    run: (entry, places, memoryMb) => runNode([asArgument(entry)], places, memoryMb),
  };
}

const toNumber = (text: string): string => `Number(${text})`;

export function program(body: Code, annotate: (type: string) => string): Code {
  return [
    "",
    "// Gives the next line of input, and ends the bot when there is no more.",
    ...braces(`function nextLine()${annotate("string")}`, ["return readline() ?? process.exit();"]),
    "",
    ...wordsIfUsed(body, `let words${annotate("string[]")};`),
    ...body,
  ];
}

export const dialect: Dialect = {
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

export const javascript: Language = {
  ...ON_NODE,
  id: "javascript",
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  defaultFile: "bot.js",
  signs: {
    ...ON_NODE.signs,
    language: /^#!.*\bnode\b|\bconsole\.log\(|\bprocess\.std(?:in|out)\b/m,
  },
  find: async () => findEsbuild(toolchainWith),
  dialect,
};
