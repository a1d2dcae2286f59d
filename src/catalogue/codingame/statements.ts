import path from "node:path";
import { diffArrays } from "diff";
import { type League, quote } from "@/engine";
import { imageType } from "../packs/assets";
import { textOf } from "../packs/files";
import { pathIn, textIn } from "./config-folder";
import type { Draft } from "./draft";
import { markdownOf } from "./html";
import type { ImportedLeague } from "./leagues";
import { fillTemplate, levelsOfTemplate } from "./template";

const FILES = { en: "statement.md", fr: "statement.fr.md" };

/** A paragraph, a list or the like, and the leagues that show it. */
interface Passage {
  text: string;
  leagues: League[];
}

/** As in the SDK, the template wins for the levels that it lists. */
function htmlOf({ config }: Draft, level: number, locale: string): string | undefined {
  const name = `statement_${locale}.html`;
  const template = textOf(config, `${name}.tpl`);
  const own = textIn(config, level, name);
  if (template === undefined) return own;
  const isListed = levelsOfTemplate(template).includes(level);
  return isListed || own === undefined ? fillTemplate(template, level) : own;
}

function placeImage(draft: Draft, level: number, source: string): string | undefined {
  // These are CodinGame's own decorations.
  if (source.startsWith("//")) return undefined;
  const found = pathIn(draft.config, level, path.posix.normalize(source.replaceAll("%20", " ")));
  const file = `images/${found?.replace(/[^\w./-]/gu, (odd) => `_${odd.codePointAt(0)}`)}`;
  if (found && imageType(file)) {
    draft.files.set(file, draft.config.read(found));
    return file;
  }
  const problem = found ? "is not a PNG, JPEG or WebP" : "is not in the folder";
  draft.notes.add(`The picture ${quote(source)} is left out: it ${problem}.`);
  return undefined;
}

/** Adds a league's statement to those of the leagues below, sharing the passages that are alike. */
function merge(passages: Passage[], markdown: string, league: League): Passage[] {
  // What is indented belongs to the list or the listing before it.
  const texts = markdown.replace(/^[ \t]+$/gm, "").split(/\n{2,}(?=\S)/);
  const old = passages.values();
  return diffArrays(
    passages.map(({ text }) => text),
    texts.map((text) => text.trimEnd()).filter(Boolean),
  ).flatMap(({ value, added, removed }) =>
    value.map((text) => {
      const below = added ? [] : (old.next().value?.leagues ?? []);
      return { text, leagues: removed ? below : [...below, league] };
    }),
  );
}

function withFences(passages: Passage[], leagueCount: number): string {
  const parts = passages.map(({ text, leagues }, index) => {
    if (leagues.length === leagueCount) return text;
    const list = leagues.join(" ");
    const isLike = (other?: Passage): boolean => other?.leagues.join(" ") === list;
    const start = isLike(passages[index - 1]) ? "" : `<!-- leagues: ${list} -->\n`;
    return `${start}${text}${isLike(passages[index + 1]) ? "" : "\n<!-- end -->"}`;
  });
  return `${parts.join("\n\n")}\n`;
}

function statementIn(draft: Draft, leagues: ImportedLeague[], locale: string): string | undefined {
  const own = leagues.map(({ level }) => htmlOf(draft, level, locale));
  if (own.every((html) => html === undefined)) return undefined;
  let passages: Passage[] = [];
  for (const [index, { id, level }] of leagues.entries()) {
    const html = own[index] ?? htmlOf(draft, level, "en") ?? "";
    const markdown = markdownOf(html, (source) => placeImage(draft, level, source));
    passages = merge(passages, markdown, id);
  }
  return withFences(passages, leagues.length);
}

export function addStatements(draft: Draft, leagues: ImportedLeague[]): void {
  for (const [locale, file] of Object.entries(FILES)) {
    const statement = statementIn(draft, leagues, locale);
    if (statement !== undefined) draft.files.set(file, statement);
  }
  if (!draft.files.has(FILES.en)) draft.notes.add("It has no English statement.");
}
