import path from "node:path";
import { languageOf } from "../languages";
import type { Source } from "../source";
import { TEST_FILE, textOf } from "../toolchains/files";
import type { Project } from "../toolchains/toolchain";

export function projectOf(source: Source): Project {
  const { extensions, signs } = languageOf(source.language);
  const others = source.files.filter(
    ({ path: file, content }) =>
      file !== source.entry &&
      extensions.includes(path.extname(file).toLowerCase()) &&
      !TEST_FILE.test(file) &&
      !signs.main?.test(textOf(content)),
  );
  return { ...source, codeFiles: [source.entry, ...others.map((file) => file.path)] };
}
