import path from "node:path";
import type { LanguageId } from "../language-ids";

export interface CodeFile {
  path: string;
  language: LanguageId;
  text: string;
}

const C_MAIN = /^[ \t]*(?:\w+\s+)?main\s*\(/m;
const NODE_MAIN = /\brequire\.main ===? module\b/;
/** How a file says that a program starts in it. */
const MAIN_SIGNS = {
  c: C_MAIN,
  cpp: C_MAIN,
  csharp: /\b(?:void|int|Task|Task<int>)\s+Main\s*\(/,
  go: /^func\s+main\s*\(/m,
  java: /\bvoid\s+main\s*\(/,
  javascript: NODE_MAIN,
  python: /^if __name__ ?== ?["']__main__["']/m,
  rust: /^[ \t]*(?:pub )?fn\s+main\s*\(/m,
  typescript: NODE_MAIN,
};

const NODE_IMPORT = /\b(?:from|import|require)[ (]{0,2}["'](\.[^"'\n]{1,200})["']/g;
/** A script needs no main function, so what tells is that no other file imports it. */
const IMPORT_SIGNS: Partial<Record<LanguageId, RegExp>> = {
  javascript: NODE_IMPORT,
  python: /^[ \t]*(?:from|import) ([^#\n]{1,200})/gm,
  typescript: NODE_IMPORT,
};
const READS_INPUT = /\b(?:input\(\)|readline\(\)|stdin\b)/;

const USUAL_NAME = /^(?:main|__main__|(?:my[ _-]?)?bot|player|program|solution|answer|index|run)$/i;
const TEST_OR_TOOL = [
  /(?:^|\/)(?:tests?|__tests__|examples?|benches)\//i,
  /(?:^|\/)(?:test_[^/]*|setup\.py|conftest\.py|__init__\.py|build\.rs)$/,
  /(?:_test|Tests?|\.test|\.spec|\.config|\.d)\.\w+$/,
];

/** The files where the program may start. There is just one unless the player has to choose. */
export function entryCandidates(code: readonly CodeFile[]): CodeFile[] {
  const own = narrow(code, (file) => !TEST_OR_TOOL.some((pattern) => pattern.test(file.path)));
  const importsByFile = own.map((file) => ({ file, names: importedNames(file) }));
  const isImported = (file: CodeFile): boolean =>
    importsByFile.some((other) => other.file !== file && other.names.has(stemOf(file)));
  const isScript = (file: CodeFile): boolean => IMPORT_SIGNS[file.language] !== undefined;

  const startable = narrow(own, (file) => hasMain(file) || (isScript(file) && !isImported(file)));
  const named = narrow(startable, hasUsualName);
  const outermost = narrow(named, (file) => !isImported(file));
  const active = narrow(outermost, (file) => hasMain(file) || READS_INPUT.test(file.text));
  // Of `main.py` and `old/main.py`, the one further in is a copy.
  return active.filter((file) => !active.some((other) => file.path.endsWith(`/${other.path}`)));
}

/** Keeps the files that pass a test, unless none does: then the test tells nothing. */
function narrow(files: readonly CodeFile[], test: (file: CodeFile) => boolean): CodeFile[] {
  const passing = files.filter(test);
  return passing.length > 0 ? passing : [...files];
}

export function hasMain({ language, text }: CodeFile): boolean {
  return MAIN_SIGNS[language].test(text);
}

function hasUsualName(file: CodeFile): boolean {
  return USUAL_NAME.test(stemOf(file));
}

function stemOf(file: CodeFile): string {
  return path.posix.parse(file.path).name;
}

/** Every word in the file's imports. It is enough to tell which files it may mean. */
function importedNames({ language, text }: CodeFile): Set<string> {
  const sign = IMPORT_SIGNS[language];
  const names = new Set<string>();
  for (const [, imported = ""] of sign ? text.matchAll(sign) : []) {
    for (const name of imported.split(/[\s,./()]+/)) names.add(name);
  }
  return names;
}
