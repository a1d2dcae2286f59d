import { describe, expect, test } from "vitest";
import { kitOfBuiltIn } from "@/catalogue/built-in";
import { excerptsOf, LEAGUES, statementFor } from "@/engine";
import { GAMES } from "@/games";

const NOTICES = {
  es: /^> .*traducido del inglés por un modelo.*prevalece el texto en inglés\.$/,
  fr: /^> .*traduit de l'anglais par un modèle.*le texte anglais fait foi\.$/,
  ru: /^> .*переведён с английского языковой моделью.*верным считается английский текст\.$/,
};

const NEWS_PART = /^<!-- news: [\s\S]*?^<!-- end -->$/gm;
const CODE_OR_FENCE = /^(```[\s\S]*?^```|<!-- .* -->)$/m;
/** What opens a heading, an item of a list, or a row of a table. */
const MARKER = /^(#+|-|\d+\.|\|)(?= )/;
const PASSAGE_BREAK = /\n\n|\n(?=(?:#+|-|\d+\.|\|) )/;

/** Code, numbers, and commands that are named without backticks. */
const FACT = /`[^`]+`|(?<!\p{L})-?\d+(?:\.\d+)?|\b(?![KM]B\b)[A-Z]{2,}\b|\*\*/gu;
const THOUSANDS_SEPARATOR = /(?<=\d)[,\u00a0](?=\d{3})/g;

/** Sorted, since another language may put them in another order. */
const factsIn = (text) => (text.replace(THOUSANDS_SEPARATOR, "").match(FACT) ?? []).sort();

/** A statement's code blocks and fences, and its paragraphs, headings, items and rows, in order. */
function passagesOf(statement) {
  return statement
    .replace(NEWS_PART, "")
    .split(CODE_OR_FENCE)
    .flatMap((piece) => (CODE_OR_FENCE.test(piece) ? piece : piece.split(PASSAGE_BREAK)))
    .map((passage) => passage.trim())
    .filter(Boolean);
}

/** All of a passage that a translation must leave as it is. */
function skeletonOf(passage) {
  if (CODE_OR_FENCE.test(passage)) return passage;
  return [MARKER.exec(passage)?.[0] ?? "paragraph", ...factsIn(passage)].join(" ");
}

const hasProse = (passage) =>
  !CODE_OR_FENCE.test(passage) && /[a-z]+ [a-z]+/.test(passage.replace(/`[^`]+`/g, ""));

describe.each(GAMES.map((game) => kitOfBuiltIn(game)))("$name", (kit) => {
  const english = passagesOf(kit.statement());

  test("has a statement in English, Spanish, French and Russian", () => {
    expect(kit.locales()).toEqual(["en", "es", "fr", "ru"]);
  });

  describe.each(Object.keys(NOTICES))("in %s", (locale) => {
    const statement = kit.statement(locale);
    const [, ...translated] = passagesOf(statement);

    test("each passage has the English one's code, commands, numbers and fences", () => {
      expect(translated.map(skeletonOf)).toEqual(english.map(skeletonOf));
    });

    test("no passage is left in English", () => {
      expect(
        translated.filter((passage) => hasProse(passage) && english.includes(passage)),
      ).toEqual([]);
    });

    test("every league is told that a model translated it, and that the English text rules", () => {
      for (const league of LEAGUES) {
        const [opening] = passagesOf(statementFor(statement, league)[0].markdown);
        expect(opening.replaceAll("\n> ", " ")).toMatch(NOTICES[locale]);
      }
    });

    test("each league's news has the English one's commands and numbers", () => {
      const told = excerptsOf(statement).filter(({ kind }) => kind === "news");
      const leagues = Object.entries(kit.leagues).filter(([, { news }]) => news);
      expect(told.map(({ name, text }) => [name, factsIn(text)])).toEqual(
        leagues.map(([league, { news }]) => [league, factsIn(news)]),
      );
    });
  });

  test.each(["fr-CA", "FR", "fr_FR.UTF-8"])("%s gets the French statement", (tag) => {
    expect(kit.statement(tag)).toBe(kit.statement("fr"));
  });

  test.each(["en", "de", "", "french", "../tron/statement.fr"])(
    "'%s' gets the English one",
    (tag) => {
      expect(kit.statement(tag)).toBe(kit.statement());
    },
  );
});
