import { type Dialect, expressions } from "@/stub/dialect";
import { bySplitting } from "@/stub/reading";
import { THREAD_STACK_MB } from "../sandbox/limits";
import { asArgument } from "../toolchains/files";
import { CHECK_IMPORTS } from "../toolchains/python-imports";
import { findPython, type Python } from "../toolchains/python-search";
import type { BuildSteps, Project, Toolchain } from "../toolchains/toolchain";
import { FILE, type Language, LINE } from "./language";

const CHECK_SYNTAX = `
import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))`;

/** Python runs this as it starts. A thread's stack would otherwise be as large as the first one's. */
const PRELUDE = `import _thread\n_thread.stack_size(${THREAD_STACK_MB} << 20)\n`;

function toolchainOf({
  version,
  program,
  libraries,
  mounts,
  libraryPath,
  modulePath,
}: Python): Toolchain {
  const env = { LD_LIBRARY_PATH: libraryPath, PYTHONUTF8: "1", OPENBLAS_NUM_THREADS: "1" };
  const check = (script: string, { entry }: Project): BuildSteps => ({
    commands: [[program, "-I", "-S", "-Wignore", "-c", script, entry]],
    env,
  });
  return {
    version: `Python ${version}`,
    libraries,
    mounts,
    supportFiles: { "prelude/sitecustomize.py": PRELUDE },
    build: (project) => check(project.files.length > 1 ? CHECK_IMPORTS : CHECK_SYNTAX, project),
    lenientBuild: (project) => check(CHECK_SYNTAX, project),
    run: (entry, { home }) => ({
      command: [program, "-s", "-B", "-u", asArgument(entry)],
      env: { ...env, PYTHONPATH: [`${home}/prelude`, ...modulePath].join(":") },
    }),
  };
}

async function find(): Promise<Toolchain | undefined> {
  const python = await findPython();
  return python && toolchainOf(python);
}

const dialect: Dialect = {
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

export const python: Language = {
  id: "python",
  name: "Python",
  extensions: [".py", ".py3"],
  defaultFile: "bot.py",
  hasCodingLine: true,
  signs: {
    language: /^#!.*\bpython|^(?:import \w+(?:, \w+)*|while True:)$|\b(?:input\(\)|sys\.stdin\b)/m,
    main: /^if __name__ ?== ?["']__main__["']/m,
    script: {
      imports: /^[ \t]*(?:from|import) ([^#\n]{1,200})/gm,
      readsInput: /\b(?:input\(\)|readline\(\)|stdin\b)/,
    },
  },
  find,
  advice:
    "Install Python 3.9 or later. On Debian or Ubuntu: sudo apt-get install python3 python3-numpy python3-scipy python3-pandas",
  startMs: 60,
  runtimeMb: 0,
  // Python quotes the line and points into it before it says what is wrong.
  errorPattern: String.raw`^ *File "${FILE}", line ${LINE}\n(?:.*\n){0,4}?(?<message>\w*Error: .+?)$`,
  missingLibrary: /^ModuleNotFoundError: No module named '([\w.]+)'/m,
  crashCauses: [
    [
      /^RecursionError/m,
      "It went past Python's own limit of 1,000 nested calls. Look for endless recursion, or raise the limit with sys.setrecursionlimit.",
    ],
  ],
  slowStart:
    "Imports such as scipy.stats and pandas can take a second, so import less. `python3 -X importtime` shows what each costs.",
  debugging: {
    advice: (pid) =>
      `Attach your editor's debugger to process ${pid}.\n` +
      "It runs a copy of your source. " +
      'For breakpoints in the file itself, give the bot as "cmd:python3 -u FILE".',
  },
  dialect,
};
