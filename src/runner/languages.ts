import type { LanguageId } from "./language-ids";

/** How people and their files name a language. `toolchains/` holds how it is built and run. */
interface Language {
  name: string;
  /** In lower case and with the dot, the usual one first. */
  extensions: string[];
  /** The file name that pasted text is given. */
  defaultFile: string;
}

export const LANGUAGES: Record<LanguageId, Language> = {
  c: { name: "C", extensions: [".c"], defaultFile: "bot.c" },
  cpp: { name: "C++", extensions: [".cpp", ".cc", ".cxx", ".c++"], defaultFile: "bot.cpp" },
  csharp: { name: "C#", extensions: [".cs"], defaultFile: "Player.cs" },
  go: { name: "Go", extensions: [".go"], defaultFile: "bot.go" },
  java: { name: "Java", extensions: [".java"], defaultFile: "Player.java" },
  javascript: { name: "JavaScript", extensions: [".js", ".mjs", ".cjs"], defaultFile: "bot.js" },
  python: { name: "Python", extensions: [".py", ".py3"], defaultFile: "bot.py" },
  rust: { name: "Rust", extensions: [".rs"], defaultFile: "bot.rs" },
  typescript: { name: "TypeScript", extensions: [".ts", ".mts", ".cts"], defaultFile: "bot.ts" },
};
