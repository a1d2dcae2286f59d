// What a C or C++ project's layout and manifest say. CMake and make would run the player's commands.
import { existsSync } from "node:fs";
import path from "node:path";
import { asArgument, entryText, lineAt, textsOf } from "./files";
import type { Project } from "./toolchain";

const C_FILE = /\.(?:c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|inl|tpp)$/i;
export const C_MANIFEST = /(?:^|\/)(?:CMakeLists\.txt|(?:GNU)?[Mm]akefile)$/;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*(["<])([^">\n]{1,255})[">]/gm;
const MANIFEST_REACH = 100_000;
const MOST_FLAGS = 100;

interface Include {
  name: string;
  isQuoted: boolean;
  from: string;
}

/** The entry counts whatever its name is. */
export function codeOf(project: Project): Map<string, string> {
  return textsOf(project, C_FILE).set(project.entry, entryText(project));
}

function includesIn(texts: Map<string, string>): Include[] {
  return [...texts].flatMap(([from, text]) =>
    [...text.matchAll(INCLUDE)].map(([, mark, name = ""]) => ({
      name,
      isQuoted: mark === '"',
      from,
    })),
  );
}

/** Without their comments, and with continued lines joined. */
function manifestsOf(project: Project): string {
  return [...textsOf(project, C_MANIFEST).values()]
    .join("\n")
    .slice(0, MANIFEST_REACH)
    .replace(/\\\r?\n/g, " ")
    .replace(/#.*/g, "");
}

/** Leaves out the files that another includes, since each is compiled as part of that one. */
export function withoutIncluded(project: Project, files: string[]): string[] {
  // A file of any name may be included, and include another in turn.
  const quoted = includesIn(textsOf(project, /./)).filter(({ isQuoted }) => isQuoted);
  const included = new Set(quoted.map(({ name }) => path.basename(name)));
  return files.filter((file) => file === project.entry || !included.has(path.basename(file)));
}

/** Those of the files that the manifest builds, if it lists them by name. Otherwise all. */
function listedInManifest(project: Project, files: string[]): string[] {
  const manifests = manifestsOf(project);
  const stems = new Set(manifests.match(/(?<![\w-])[\w-]+(?=\.(?:c|cc|cpp|cxx|o)\b)/g));
  const isListed = (file: string): boolean => stems.has(path.parse(file).name);
  const findsFiles = /\*\.c|\bGLOB|aux_source_directory|\$\((?:wildcard|shell)\b/i.test(manifests);
  return !findsFiles && isListed(project.entry) ? files.filter(isListed) : files;
}

/** Those of the files that are to be compiled, as arguments. */
export function unitsAmong(project: Project, files: string[]): string[] {
  return listedInManifest(project, withoutIncluded(project, files)).map(asArgument);
}

/** The folders that hold one of these names, as `include` holds `game/unit.h`. */
function foldersWith({ files }: Project, wanted: Include[]): { folder: string; name: string }[] {
  const names = new Set(wanted.map(({ name }) => name));
  return files.flatMap(({ path: file }) =>
    [...file.matchAll(/\//g)]
      .map(({ index }) => ({ folder: `./${file.slice(0, index)}`, name: file.slice(index + 1) }))
      .filter(({ name }) => names.has(name)),
  );
}

/** Lets each include be found, without letting a file such as `util/time.h` hide a standard one. */
export function includeFlags(project: Project): string[] {
  const paths = new Set(project.files.map((file) => file.path));
  const isBeside = ({ name, from }: Include): boolean =>
    paths.has(path.join(path.dirname(from), name));
  const includes = includesIn(codeOf(project));
  const quoted = foldersWith(
    project,
    includes.filter((each) => each.isQuoted && !isBeside(each)),
  );
  const angled = foldersWith(
    project,
    includes.filter(({ isQuoted }) => !isQuoted),
  ).filter(({ name }) => !existsSync(path.join("/usr/include", name)));
  const flags = [
    ...quoted.map(({ folder }) => `-iquote${folder}`),
    ...angled.map(({ folder }) => `-I${folder}`),
  ];
  return [...new Set(flags)];
}

/** Only what holds for every build: not what stands under a condition, or in a rule of make's. */
function unconditional(manifests: string): string {
  let depth = 0;
  const lines = manifests.split("\n").filter((line) => {
    if (/^\s*(?:if\s*\(|ifn?(?:eq|def)\b)/i.test(line)) depth++;
    if (/^\s*endif\b/i.test(line)) depth = Math.max(0, depth - 1);
    return depth === 0;
  });
  return lines.join("\n");
}

/** The macros that the manifest defines, where their values are plain. */
export function macroFlags(project: Project): string[] {
  const manifests = unconditional(manifestsOf(project));
  const wordsIn = (pattern: RegExp): string[] =>
    [...manifests.matchAll(pattern)].flatMap(([, words = ""]) => words.split(/[\s"]+/));
  const named = wordsIn(
    /(?:add_compile_definitions\s*\(|target_compile_definitions\s*\(\s*\S{1,99})([^)]{0,999})/gi,
  ).filter((word) => !/^(?:PUBLIC|PRIVATE|INTERFACE)$/.test(word));
  const flags = [
    ...named.map((word) => (word.startsWith("-D") ? word : `-D${word}`)),
    ...wordsIn(/add_definitions\s*\(([^)]{0,999})/gi),
    ...wordsIn(/^(?:C|CXX|CPP)FLAGS\s*[:+?]?=(.*)/gm),
  ];
  return flags
    .filter((flag) => /^-D[A-Za-z_]\w{0,99}(?:=[\w.-]{1,99})?$/.test(flag))
    .slice(0, MOST_FLAGS);
}

/** Whether the manifest asks for C++23 or later. */
export function wantsNewerCpp(project: Project): boolean {
  return /(?:CXX_STANDARD\s+|cxx_std_|-std=(?:c|gnu)\+\+)2[3-9bc]\b/.test(manifestsOf(project));
}

/** Starting a process fails without a word in C, so its player hears of it from the build. */
export function processNotes(project: Project): string[] {
  return [...codeOf(project)].flatMap(([file, code]) => {
    const call = /(?<![\w.>])(fork|popen|system)\s*\(/.exec(code);
    if (!call) return [];
    const place = `${file}:${lineAt(code, call.index)}`;
    return `${place}: warning: ${call[1]}() will fail, since a bot may not start a process.`;
  });
}
