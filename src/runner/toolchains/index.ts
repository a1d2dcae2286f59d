import type { LanguageId } from "../language-ids";
import { csharp } from "./csharp";
import { c, cpp } from "./gcc";
import { go } from "./go";
import { java } from "./java";
import { javascript, typescript } from "./node";
import { python } from "./python";
import { rust } from "./rust";
import type { Recipe, Toolchain } from "./toolchain";

export const RECIPES: Record<LanguageId, Recipe> = {
  c,
  cpp,
  csharp,
  go,
  java,
  javascript,
  python,
  rust,
  typescript,
};

const found = new Map<LanguageId, Toolchain>();

/** Searches on first use. A miss is not remembered, so a new install needs no restart. */
export async function findToolchain(language: LanguageId): Promise<Toolchain | undefined> {
  const toolchain = found.get(language) ?? (await RECIPES[language].find());
  if (toolchain) found.set(language, toolchain);
  return toolchain;
}
