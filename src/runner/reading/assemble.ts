import path from "node:path";
import { at, quote } from "@/engine";
import { languageOf } from "../languages";
import type { LanguageId, Source, SourceFile } from "../source";
import { BadSource } from "./bad-source";
import { decodeCode, encodeCode, requireCode } from "./code";
import { type CodeFile, entryCandidates } from "./detect-entry";
import { detectLanguage, languageOfName, usualExtensions } from "./detect-language";

/** What a player says about a source, where it should not be detected. */
export interface SourceChoice {
  language?: LanguageId;
  entry?: string;
}

const MOST_NAMES_SHOWN = 8;

/**
 * A bot of one file is stored under its language's usual name. Its own could trip a toolchain:
 * `random.py` hides a standard module, and Go skips `bot_test.go`.
 */
export function sourceOfCode(language: LanguageId, text: string): Source {
  const entry = languageOf(language).defaultFile;
  return { language, entry, files: [{ path: entry, content: encodeCode(language, text) }] };
}

export function sourceOfFile(file: SourceFile, chosen?: LanguageId): Source {
  const text = requireCode("The file", decodeCode(file.content));
  const language = chosen ?? detectLanguage(file.path, text);
  const ownName = path.posix.basename(file.path.replaceAll("\\", "/")).replace(/\p{C}/gu, "");
  if (language) return { ...sourceOfCode(language, text), ownName };
  throw new BadSource(
    `The language of ${quote(file.path)} is not known. ` +
      `Choose one, or end the name with one of: ${usualExtensions()}.`,
  );
}

/** Makes a source of the files of a folder or zip. */
export function sourceOfFiles(wrapped: readonly SourceFile[], choice: SourceChoice): Source {
  if (wrapped.length === 1) return sourceOfFile(at(wrapped, 0), choice.language);
  const wrapper = wrapperOf(wrapped);
  const files = wrapped.map(({ path, content }) => ({ path: path.slice(wrapper.length), content }));
  const entry = choice.entry
    ? namedEntry(files, choice.entry, wrapper, choice.language)
    : detectedEntry(files, choice.language);
  requireCode(quote(entry.path), entry.text);

  const { language } = entry;
  const taken = new Set(files.map((file) => file.path));
  const storedPath = (name: string): string => {
    const usual = withLowerCaseExtension(name);
    if (taken.has(usual) || languageOfName(name) !== language) return name;
    taken.add(usual);
    return usual;
  };
  const stored = files.map((file) => ({
    path: storedPath(file.path),
    content:
      isCodeOf(language, file) || file.path === entry.path
        ? cleanCode(file, language)
        : file.content,
  }));
  const entryIndex = files.findIndex((file) => file.path === entry.path);
  return { language, entry: at(stored, entryIndex).path, files: stored };
}

/** The folders that hold everything, with a `/` at the end, as when a folder is zipped whole. */
export function wrapperOf(files: readonly SourceFile[]): string {
  let wrapper = "";
  for (const folder of at(files, 0).path.split("/").slice(0, -1)) {
    const deeper = `${wrapper}${folder}/`;
    if (!files.every((file) => file.path.startsWith(deeper))) break;
    wrapper = deeper;
  }
  return wrapper;
}

function namedEntry(
  files: readonly SourceFile[],
  name: string,
  wrapper: string,
  chosen?: LanguageId,
): CodeFile {
  const wanted = path.posix.normalize(name.replaceAll("\\", "/")).normalize("NFC");
  const looseSpellings = [wanted, wrapper + wanted].map((spelling) => spelling.toLowerCase());
  const file =
    files.find((each) => each.path === wanted) ??
    files.find((each) => looseSpellings.includes((wrapper + each.path).toLowerCase()));
  if (!file) {
    throw askForEntry(
      `There is no file ${quote(name)}.`,
      entryCandidates(codeAmong(files, chosen), [...files]),
    );
  }
  const text = requireCode(quote(file.path), decodeCode(file.content));
  const language = chosen ?? detectLanguage(file.path, text);
  if (!language)
    throw new BadSource(`The language of ${quote(file.path)} is not known. Choose one.`);
  return { path: file.path, language, text };
}

function detectedEntry(files: readonly SourceFile[], chosen?: LanguageId): CodeFile {
  const candidates = entryCandidates(codeAmong(files, chosen), [...files]);
  if (candidates.length === 1) return at(candidates, 0);
  throw askForEntry("It is not clear where the program starts.", candidates);
}

function askForEntry(problem: string, candidates: readonly CodeFile[]): BadSource {
  const entries = candidates.map((file) => file.path);
  const shown = entries.slice(0, MOST_NAMES_SHOWN).map(quote).join(", ");
  const more = entries.length > MOST_NAMES_SHOWN ? " and others" : "";
  return new BadSource(`${problem} It could start in: ${shown}${more}.`, entries);
}

function codeAmong(files: readonly SourceFile[], chosen?: LanguageId): CodeFile[] {
  const code = files.flatMap(({ path, content }) => {
    const language = languageOfName(path);
    if (!language || language !== (chosen ?? language)) return [];
    const text = decodeCode(content);
    if (text === undefined || languageOf(language).signs.namesake?.test(text)) return [];
    return { path, language, text };
  });
  if (code.length > 0) return code;
  const extensions = chosen ? languageOf(chosen).extensions.join(", ") : usualExtensions();
  throw new BadSource(`No file in it is source code with a name that ends in: ${extensions}.`);
}

/** To a bot in another language, such a file is data. */
function isCodeOf(language: LanguageId, file: SourceFile): boolean {
  const { extensions, alsoReads = [] } = languageOf(language);
  return [...extensions, ...alsoReads].includes(path.posix.extname(file.path).toLowerCase());
}

/** A binary file is data, whatever it is called. */
function cleanCode({ content }: SourceFile, language: LanguageId): Uint8Array {
  const text = decodeCode(content);
  return text === undefined ? content : encodeCode(language, text);
}

/** Compilers know `Main.java`, but not `Main.JAVA`. */
function withLowerCaseExtension(name: string): string {
  return name.replace(/\.[^./]+$/, (extension) => extension.toLowerCase());
}
