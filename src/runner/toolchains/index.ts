import type { LanguageId } from "../language-ids";
import { cpp } from "./gcc";
import { javascript, typescript } from "./node";
import { python } from "./python";
import type { Recipe, Toolchain } from "./toolchain";

export const RECIPES: Record<LanguageId, Recipe> = { cpp, javascript, python, typescript };

const found = new Map<LanguageId, Toolchain>();

/** Searches on first use. A miss is not remembered, so a new install needs no restart. */
export async function findToolchain(language: LanguageId): Promise<Toolchain | undefined> {
  const toolchain = found.get(language) ?? (await RECIPES[language].find());
  if (toolchain) found.set(language, toolchain);
  return toolchain;
}
