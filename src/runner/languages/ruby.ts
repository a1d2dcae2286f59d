import path from "node:path";
import { type Dialect, interpolated } from "@/stub/dialect";
import { bySplitting } from "@/stub/reading";
import { STARTED_A_PROCESS } from "../bots/causes";
import { THREAD_STACK_MB } from "../sandbox/limits";
import { asArgument } from "../toolchains/files";
import { interpreterMounts, loadedFiles } from "../toolchains/scripts";
import { firstUsable, isAtLeast, outputOf } from "../toolchains/search";
import type { Project, Toolchain } from "../toolchains/toolchain";
import { FILE, type Language, LINE, MESSAGE } from "./language";

const OLDEST = "3.0";

/**
 * Ruby has one size for the stack of calls of the first thread and of every other, and reserves it
 * for each. This much holds nearly two million calls, and leaves room for a dozen threads.
 */
const LARGEST_CALL_STACK_MB = 192;

/** Parts of the standard library that some versions of Ruby ship as gems. */
const BUNDLED_GEMS = "base64 benchmark bigdecimal csv logger matrix observer ostruct prime";

/** Asks Ruby itself, since the program on the PATH is often a shim. */
const DESCRIBE = `
own = Gem::Specification.stubs.select { |gem| gem.base_dir.start_with?(RbConfig::CONFIG["libdir"]) }
bundled = own.select { |gem| ARGV.include?(gem.name) && !gem.default_gem? }.uniq(&:name)
puts RUBY_VERSION, File.realpath(RbConfig.ruby), bundled.flat_map(&:full_require_paths)`;

const CHECK_SYNTAX = `
$VERBOSE = nil
ARGV.each do |file|
  RubyVM::InstructionSequence.compile(File.read(file), file)
rescue SyntaxError, ArgumentError => error
  abort error.message
end`;

/**
 * Ruby before 3.3 warns, ahead of reading any flag, that the sandbox refuses it a timer. So its
 * stderr is put aside until the prelude runs.
 */
const START_QUIETLY = ["/bin/sh", "-c", 'exec "$@" 9>&2 2>/dev/null', "sh"];

const PRELUDE = `
IO.open(9, "w") { |kept| $stderr.reopen(kept) }
$stdout.sync = $stderr.sync = true`;

const IMPORTS = /^[ \t]*(?:require_relative|require|load)[ (]{0,2}["']([^"'\n]{1,200})["']/gm;

function loadPath(entry: string): string[] {
  return [...new Set([path.dirname(entry), ".", "lib"])];
}

function filesToCheck(project: Project): string[] {
  return loadedFiles(project, IMPORTS, (name, importer) =>
    [path.dirname(importer), ...loadPath(project.entry)].map((folder) =>
      path.join(folder, name.replace(/(?:\.rb)?$/, ".rb")),
    ),
  );
}

async function inspect(found: string): Promise<Toolchain | undefined> {
  const said = await outputOf(
    found,
    "--disable-rubyopt",
    "-e",
    DESCRIBE,
    ...BUNDLED_GEMS.split(" "),
  );
  const [version = "", program = "", ...gemFolders] = said.split("\n");
  if (!isAtLeast(version, OLDEST)) return undefined;
  // RubyGems would take four fifths of the time to start.
  const ruby = [program, "--disable-gems", "-Eutf-8"];
  return {
    version: `Ruby ${version}`,
    mounts: interpreterMounts(program),
    supportFiles: { "prelude.rb": PRELUDE },
    build: (project) => ({
      commands: [[...ruby, "-e", CHECK_SYNTAX, "--", ...filesToCheck(project)]],
    }),
    run: (entry, { home }, memoryMb) => ({
      command: [...START_QUIETLY, ...ruby, "-r", `${home}/prelude.rb`, asArgument(entry)],
      env: {
        RUBYLIB: [...loadPath(entry), ...gemFolders].join(":"),
        RUBY_THREAD_VM_STACK_SIZE: `${Math.min(memoryMb, LARGEST_CALL_STACK_MB) * 2 ** 20}`,
        RUBY_THREAD_MACHINE_STACK_SIZE: `${THREAD_STACK_MB * 2 ** 20}`,
      },
    }),
  };
}

const dialect: Dialect = {
  indent: "  ",
  naming: "snake_case",
  reserved: `alias and begin break case class def do else elsif end ensure false for if in module
    next nil not or redo rescue retry return self super then true undef unless until when while
    yield exit gets loop puts warn`,
  // At the top of a file, "coding:" in a comment would name the file's encoding.
  comment: (text) => `# ${text.replace(/(coding)\s*[:=]/gi, "$1 -")}`,
  debug: 'warn "text"',
  program: (body) => [
    "$stdout.sync = true # send each line at once",
    "",
    "# Gives the next line of input, and ends the bot when there is no more.",
    "def next_line",
    ["gets&.chomp || exit"],
    "end",
    "",
    ...body,
  ],
  forever: (body) => ["loop do", body, "end"],
  repeat: (i, count, body) => [`${count}.times do |${i}|`, body, "end"],
  print: (parts) => [`puts "${interpolated(parts, /#(?=[{$@])/g, (name) => `#{${name}}`)}"`],
  ...bySplitting({
    line: "next_line",
    split: "words = next_line.split(/ /, -1)",
    wordsFrom: (index) => `words.drop(${index}).join(" ")`,
    convert: {
      int: (text) => `${text}.to_i`,
      long: (text) => `${text}.to_i`,
      float: (text) => `${text}.to_f`,
      bool: (text) => `${text} != "0"`,
    },
    declare: ({ name }, value) => `${name} = ${value}`,
    readNumbers: (names, type) =>
      `${names} = next_line.split.map(&:${type === "float" ? "to_f" : "to_i"})`,
  }),
};

export const ruby: Language = {
  id: "ruby",
  name: "Ruby",
  extensions: [".rb"],
  defaultFile: "bot.rb",
  hasCodingLine: true,
  signs: {
    language:
      /^(?:#!.*\bruby|(?:STDOUT|\$stdout)\.sync ?= ?true|require_relative ["']|loop do$|[ \t]*\w+ = gets\.(?:chomp|to_i)\b)/m,
    main: /^if (?:__FILE__ == \$(?:0|PROGRAM_NAME)|\$(?:0|PROGRAM_NAME) == __FILE__)/m,
    script: { imports: IMPORTS, readsInput: /\b(?:gets|readline|STDIN|ARGF)\b|\$stdin\b/ },
  },
  find: () => firstUsable("ruby", inspect),
  advice: `Install Ruby ${OLDEST} or later. On Debian or Ubuntu: sudo apt-get install ruby`,
  startMs: 25,
  runtimeMb: 8,
  errorPattern: `^${FILE}:${LINE}: ${MESSAGE}`,
  missingLibrary: /cannot load such file -- (\S+) \(LoadError\)/,
  crashCauses: [
    [/(?:`|system)': Operation not permitted/, STARTED_A_PROCESS],
    [
      /\(SystemStackError\)/,
      `It ran out of stack, of which Ruby's calls get at most ${LARGEST_CALL_STACK_MB} MB, ` +
        "and far less in a Fiber or an Enumerator. Look for endless recursion.",
    ],
    [
      /can't create Thread/,
      "It started too many threads. Ruby reserves a whole stack for each, so keep to ten at a time.",
    ],
  ],
  outOfMemory: /\(NoMemoryError\)/,
  dialect,
};
