import path from "node:path";
import { languageOf } from "../languages";
import type { Language } from "../languages/language";
import type { LanguageId, SourceFile } from "../source";
import { textsOf } from "../toolchains/files";

export interface CodeFile {
  path: string;
  language: LanguageId;
  text: string;
}

const MANIFEST_REACH = 20_000;
const USUAL_NAME = /^(?:main|__main__|(?:my[ _-]?)?bot|player|program|solution|answer|index|run)$/i;
const TEST_OR_TOOL = [
  /(?:^|\/)(?:tests?|__tests__|examples?|benches)\//i,
  /(?:^|\/)(?:test_[^/]*|setup\.py|conftest\.py|__init__\.py|build\.rs)$/,
  /(?:_test|Tests?|\.test|\.spec|\.config|\.d)\.\w+$/,
];

/** The files where the program may start. There is just one unless the player has to choose. */
export function entryCandidates(code: readonly CodeFile[], files: SourceFile[]): CodeFile[] {
  const own = narrow(code, (file) => !TEST_OR_TOOL.some((pattern) => pattern.test(file.path)));
  const importsByFile = own.map((file) => ({ file, names: importedNames(file) }));
  const isImported = (file: CodeFile): boolean =>
    importsByFile.some((other) => other.file !== file && other.names.has(stemOf(file)));
  const isScript = (file: CodeFile): boolean => scriptSignsOf(file) !== undefined;

  const startable = narrow(own, (file) => hasMain(file) || (isScript(file) && !isImported(file)));
  const named = narrow(startable, hasUsualName);
  const outermost = narrow(named, (file) => !isImported(file));
  const active = narrow(outermost, (file) => hasMain(file) || readsInput(file));
  // Of `main.py` and `old/main.py`, the one further in is a copy.
  const originals = active.filter(
    (file) => !active.some((other) => file.path.endsWith(`/${other.path}`)),
  );
  return byManifests(originals, files);
}

/** A manifest tells the project's own language from that of its tools, and may name the entry. */
function byManifests(candidates: CodeFile[], files: SourceFile[]): CodeFile[] {
  const languages = new Set(candidates.map(({ language }) => language));
  const words = new Map([...languages].map((id) => [id, manifestWords(id, files)]));
  const described = narrow(candidates, ({ language }) => words.get(language) !== undefined);
  return narrow(described, (file) => words.get(file.language)?.has(stemOf(file)) ?? false);
}

/** Undefined if there is no manifest. */
function manifestWords(language: LanguageId, files: SourceFile[]): Set<string> | undefined {
  const { manifest } = languageOf(language).signs;
  const texts = manifest ? [...textsOf({ files }, manifest).values()] : [];
  const starts = texts.map((text) => text.slice(0, MANIFEST_REACH));
  return texts.length > 0 ? new Set(starts.join("\n").match(/[\w-]+/g)) : undefined;
}

/** Keeps the files that pass a test, unless none does: then the test tells nothing. */
function narrow(files: readonly CodeFile[], test: (file: CodeFile) => boolean): CodeFile[] {
  const passing = files.filter(test);
  return passing.length > 0 ? passing : [...files];
}

function hasMain({ language, text }: CodeFile): boolean {
  return languageOf(language).signs.main?.test(text) ?? false;
}

function scriptSignsOf({ language }: CodeFile): Language["signs"]["script"] {
  return languageOf(language).signs.script;
}

function readsInput(file: CodeFile): boolean {
  return scriptSignsOf(file)?.readsInput.test(file.text) ?? false;
}

function hasUsualName(file: CodeFile): boolean {
  return USUAL_NAME.test(stemOf(file));
}

function stemOf(file: CodeFile): string {
  return path.posix.parse(file.path).name;
}

/** Every word in the file's imports. It is enough to tell which files it may mean. */
function importedNames(file: CodeFile): Set<string> {
  const sign = scriptSignsOf(file)?.imports;
  const names = new Set<string>();
  for (const [, imported = ""] of sign ? file.text.matchAll(sign) : []) {
    for (const name of imported.split(/[\s,./()]+/)) names.add(name);
  }
  return names;
}
