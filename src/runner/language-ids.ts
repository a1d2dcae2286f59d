export const LANGUAGE_IDS = [
  "c",
  "cpp",
  "csharp",
  "go",
  "java",
  "javascript",
  "python",
  "rust",
  "typescript",
] as const;
export type LanguageId = (typeof LANGUAGE_IDS)[number];

export function isLanguageId(text: string): text is LanguageId {
  return LANGUAGE_IDS.some((id) => id === text);
}
