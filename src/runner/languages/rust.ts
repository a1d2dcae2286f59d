import { existsSync } from "node:fs";
import path from "node:path";
import { braces, type Dialect, LIKE_C, literal, variablesAmong } from "@/stub/dialect";
import { bySplitting } from "@/stub/reading";
import { BadManifest, CARGO_MANIFEST, type Crate, cratesOf } from "../toolchains/cargo";
import { asArgument } from "../toolchains/files";
import { findGcc } from "../toolchains/gcc";
import {
  installedLibraries,
  LIBRARIES_FILE,
  type Library,
  librariesUsedBy,
  prebuiltLibraries,
} from "../toolchains/rust-libraries";
import { firstUsable, isAtLeast, outputOf, showing } from "../toolchains/search";
import {
  type BuildSteps,
  type Places,
  type Project,
  runProduct,
  type Toolchain,
} from "../toolchains/toolchain";
import { FILE, type Language, LINE, MESSAGE, NATIVE_DEBUGGING } from "./language";

/** The first to take `-Cstrip`. */
const OLDEST = "1.59";

const FLAGS = [
  ...["-Copt-level=3", "-Ccodegen-units=1", "-Cstrip=debuginfo"],
  ...["--cap-lints=warn", "-Aunused", "-Anonstandard-style"],
];

/** Takes the first of the editions in `$0` that builds. If none does, the first one's log is shown. */
const TRY_EDITIONS = `for edition in $0; do
  if log=$("$@" --edition="$edition" 2>&1); then printf %s "$log"; exit; fi
  first=\${first:-$log}
done
printf %s "$first"; exit 1`;

interface Rustc {
  /** The program and its usual flags. */
  command: string[];
  editions: string[];
  libraries: Library[];
}

function inEdition(edition: string | undefined, { editions }: Rustc, command: string[]): string[] {
  if (edition) return [...command, `--edition=${edition}`];
  return ["/bin/sh", "-c", TRY_EDITIONS, editions.join(" "), ...command];
}

/** Cargo takes the first number that is not 0 for the one that tells versions apart. */
function seriesOf(version: string): string | undefined {
  return /(?:0\.)*\d+/.exec(version)?.[0];
}

function notesOn(project: Project, crates: Crate[], libraries: Library[]): string[] {
  const notes = libraries.flatMap(({ name, version }) => {
    const wanted = crates.map(({ wants }) => wants.get(name)).find(Boolean) ?? version;
    if ([seriesOf(version), undefined].includes(seriesOf(wanted))) return [];
    return `warning: Cargo.toml asks for ${name} ${wanted}, and the one here is ${version}.`;
  });
  const hasScript = project.files.some((file) => file.path === "build.rs");
  return hasScript ? [...notes, "warning: build.rs is not run. Include what it makes."] : notes;
}

function buildCrates(rustc: Rustc, project: Project, places: Places): BuildSteps {
  const { scratch, product, prebuilt } = places;
  const crates = cratesOf(project);
  const libraries = librariesUsedBy(project, rustc.libraries);
  const fileOf = (crate: Crate): string => `${scratch}/libown${crates.indexOf(crate)}.rlib`;
  const commands = crates.map((crate, index) => {
    const output =
      index === crates.length - 1
        ? ["--crate-name=bot", "-o", product]
        : [`--crate-name=own${index}`, "--crate-type=rlib", "-o", fileOf(crate)];
    const others = libraries.filter(({ name }) => !crate.uses.has(name));
    return inEdition(crate.edition, rustc, [
      ...[...rustc.command, `-Ldependency=${scratch}`, `-Ldependency=${scratch}/release/deps`],
      ...others.map(({ name }) => `--extern=${name}=${scratch}/release/lib${name}.rlib`),
      ...[...crate.uses].map(([name, used]) => `--extern=${name}=${fileOf(used)}`),
      ...crate.features.map((name) => `--cfg=feature="${name}"`),
      ...[...output, asArgument(crate.root)],
    ]);
  });
  if (prebuilt) commands.unshift(["tar", "-xf", `${prebuilt}/${LIBRARIES_FILE}`, "-C", scratch]);
  return { commands, notes: notesOn(project, crates, libraries) };
}

async function inspect(found: string): Promise<Toolchain | undefined> {
  const [description, root, gcc] = await Promise.all([
    outputOf(found, "--version"),
    // The program on the PATH is often rustup's shim, which needs a home.
    outputOf(found, "--print", "sysroot"),
    findGcc("gcc"),
  ]);
  const version = description.split(" ")[1] ?? "";
  if (!gcc || !isAtLeast(version, OLDEST)) return undefined;
  const tools = {
    rustc: path.join(root, "bin/rustc"),
    cargo: path.join(root, "bin/cargo"),
    linker: gcc.program,
  };
  const rustc: Rustc = {
    command: [tools.rustc, ...FLAGS, `-Clinker=${gcc.program}`],
    editions: isAtLeast(version, "1.85") ? ["2021", "2024", "2018"] : ["2021", "2018"],
    libraries: existsSync(tools.cargo) ? installedLibraries() : [],
  };
  const base = {
    version: `rustc ${version}`,
    libraries: rustc.libraries.map(({ name, version }) => `${name} ${version}`),
    mounts: gcc.libraries,
    buildMounts: [...showing(tools.rustc, tools.cargo, path.join(root, "lib")), ...gcc.tools],
    product: "bot",
    run: runProduct,
  };
  return {
    ...base,
    prebuild(source) {
      const used = librariesUsedBy(source, rustc.libraries);
      return used.length > 0 ? prebuiltLibraries(used, base, tools) : undefined;
    },
    build(project, places) {
      try {
        return buildCrates(rustc, project, places);
      } catch (error) {
        if (!(error instanceof BadManifest)) throw error;
        return { commands: [], refusal: error.message };
      }
    },
    lenientBuild: ({ entry }, { product }) => ({
      commands: [
        [...rustc.command, "--edition=2021", "--crate-name=bot", "-o", product, asArgument(entry)],
      ],
    }),
  };
}

const TYPES = {
  int: "i32",
  long: "i64",
  float: "f64",
  bool: "bool",
  word: "String",
  string: "String",
};

const parse = (text: string): string => `${text}.parse().unwrap()`;

const dialect: Dialect = {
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

export const rust: Language = {
  id: "rust",
  name: "Rust",
  extensions: [".rs"],
  defaultFile: "bot.rs",
  signs: {
    language: /^(?:pub )?fn main\(\)/m,
    main: /^[ \t]*(?:pub )?fn\s+main\s*\(/m,
    manifest: CARGO_MANIFEST,
  },
  find: () => firstUsable("rustc", inspect),
  advice: `Install Rust ${OLDEST} or later with rustup, and gcc. On Debian or Ubuntu: sudo apt-get install rustc gcc`,
  startMs: 10,
  runtimeMb: 0,
  errorPattern: String.raw`^error(?:\[\w+\])?: ${MESSAGE}\n +--> ${FILE}:${LINE}:`,
  missingLibrary:
    /(?:unlinked crate|undeclared crate or module|can't find crate for|missing crate|no external crate) `(\w+)`/,
  flush: "call flush() on any BufWriter",
  debugging: NATIVE_DEBUGGING,
  dialect,
};
