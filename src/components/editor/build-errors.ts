import type { LanguageId } from "@/runner/language-ids";

export interface BuildError {
  /** Counted from 1. Columns are left out, since each compiler counts tabs and accents its own way. */
  line: number;
  message: string;
}

const MOST_ERRORS = 50;

/** The log names the bot's own file without a folder, and a library's by its whole path. */
const FILE = String.raw`[^\s/:"()]+`;
const LINE = String.raw`(?<line>\d+)`;
const MESSAGE = "(?<message>.+)";

/** GCC reports an error inside a template at the library's line, just after the bot's that led there. */
const GCC = String.raw`^${FILE}:${LINE}:\d+: (?: +required from here\n.*?: )?(?:fatal )?error: ${MESSAGE}`;
const ESBUILD = String.raw`^. \[ERROR\] ${MESSAGE}\n\n +${FILE}:${LINE}:`;
/** Python quotes the line and points into it before it says what is wrong. */
const QUOTED_THEN_ERROR = String.raw`\n(?:.*\n){0,4}?(?<message>\w*Error: .+?)`;

const PATTERNS: Record<LanguageId, string> = {
  c: GCC,
  cpp: GCC,
  csharp: String.raw`^${FILE}\(${LINE},\d+\): error ${MESSAGE}`,
  go: String.raw`^(?:\./)?${FILE}:${LINE}(?::\d+)?: ${MESSAGE}`,
  java: `^${FILE}:${LINE}: error: ${MESSAGE}`,
  javascript: ESBUILD,
  python: `^ *File "${FILE}", line ${LINE}${QUOTED_THEN_ERROR}$`,
  rust: String.raw`^error(?:\[\w+\])?: ${MESSAGE}\n +--> ${FILE}:${LINE}:`,
  typescript: ESBUILD,
};

/** The errors that a build log places in a bot of one file, from the top of the file down. */
export function parseBuildLog(language: LanguageId, log: string): BuildError[] {
  const errors = new Map<string, BuildError>();
  for (const { groups } of log.matchAll(new RegExp(PATTERNS[language], "gm"))) {
    const { line = "", message = "" } = groups ?? {};
    errors.set(`${line} ${message}`, { line: Number(line), message });
  }
  return [...errors.values()].slice(0, MOST_ERRORS).sort((a, b) => a.line - b.line);
}
