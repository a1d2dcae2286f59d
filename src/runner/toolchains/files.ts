import path from "node:path";
import { LANGUAGES } from "../languages";
import { hasMain } from "../reading/detect-entry";
import type { Source } from "../source";

const TEST_FILE = /(?:^|\/)tests?\/|_test\.go$/i;

/** A file's path as an argument that no tool takes for an option. */
export function asArgument(file: string): string {
  return /^[-@+]/.test(file) ? `./${file}` : file;
}

export function textOf(content: Uint8Array): string {
  return new TextDecoder().decode(content);
}

/** The entry, then the language's other files, but for tests and programs of their own. */
export function programFiles({ language, entry, files }: Source): string[] {
  const others = files.filter(
    ({ path: file, content }) =>
      file !== entry &&
      LANGUAGES[language].extensions.includes(path.extname(file).toLowerCase()) &&
      !TEST_FILE.test(file) &&
      !hasMain({ path: file, language, text: textOf(content) }),
  );
  return [entry, ...others.map((file) => file.path)];
}
