// The pack that `botladder game init` writes. The build copies the folders beside this file.
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { at } from "@/engine";
import { languageOf } from "@/runner/languages";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { BUILT_IN_GAMES } from "../built-in";
import { GAME_JSON } from "../packs/game-json";
import { idFromName } from "../packs/reading";
import type { TemplateLanguage } from "./languages";

/** As the template's game.json has them. */
const OWN = { id: "honey-run", name: "Honey Run" };

interface NewPack {
  id: string;
  name: string;
  files: { path: string; text: string }[];
}

function filesOf(part: string): NewPack["files"] {
  const folder = path.join(PACKAGE_ROOT, "dist", "template", part);
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(path.join(folder, file)).isFile())
    .map((file) => ({ path: file, text: readFileSync(path.join(folder, file), "utf8") }));
}

/** "bee_race" is the game "bee-race", named "Bee Race". */
function namesFrom(folderName: string): typeof OWN {
  const words = folderName.match(/[\p{L}\p{M}\p{N}']+/gu) ?? [];
  const name = words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(" ");
  if (name === "" || name.length > 60) return OWN;
  const id = /[a-z\d]/i.test(name.normalize("NFKD")) ? idFromName(name) : OWN.id;
  return BUILT_IN_GAMES.some((game) => game.id === id)
    ? { id: `my-${id}`, name: `My ${name}` }
    : { id, name };
}

export function newPack(folderName: string, language: TemplateLanguage): NewPack {
  const { id, name } = namesFrom(folderName);
  // As text, so that the file keeps its layout.
  const adapted = (gameJson: string): string =>
    gameJson
      .replaceAll('.py"', `${at(languageOf(language).extensions, 0)}"`)
      .replace(OWN.name, name)
      .replace(OWN.id, id);
  const files = [...filesOf("common"), ...filesOf(language)].map((file) =>
    file.path === GAME_JSON ? { ...file, text: adapted(file.text) } : file,
  );
  return { id, name, files };
}
