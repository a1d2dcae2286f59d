import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// Every colour is a light and dark pair, so the editor follows the page's theme by itself.

const colour = (name: string): string => `var(--color-${name})`;
const tint = (name: string, percent: number): string =>
  `color-mix(in srgb, ${colour(name)} ${percent}%, transparent)`;

const TOKENS = HighlightStyle.define([
  { tag: tags.keyword, color: colour("accent") },
  { tag: [tags.string, tags.regexp, tags.character], color: colour("good") },
  { tag: [tags.number, tags.bool, tags.null, tags.atom], color: "light-dark(#7a2fa8, #d5a6ff)" },
  { tag: [tags.typeName, tags.className, tags.meta], color: "light-dark(#7d5200, #ffd370)" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.macroName],
    color: "light-dark(#125a9c, #7cc9ff)",
  },
  { tag: tags.comment, color: colour("muted"), fontStyle: "italic" },
]);

const SURFACE = { backgroundColor: colour("card"), color: colour("ink") };
const CONTROL = { ...SURFACE, backgroundImage: "none", border: `1px solid ${colour("control")}` };

const CHROME = EditorView.theme({
  "&": { ...SURFACE, height: "100%", fontSize: "0.8125rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    fontFamily: "var(--font-mono)",
    fontVariantLigatures: "none",
    lineHeight: "1.6",
  },
  ".cm-content:focus-visible": { outline: "none" },
  ".cm-content ::selection": { color: "currentColor" },
  ".cm-cursor, .cm-dropCursor": { borderLeft: `2px solid ${colour("ink")}` },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground":
    { background: "light-dark(#ffe294, #34456b)" },
  ".cm-selectionMatch, .cm-searchMatch": { backgroundColor: tint("sun", 22) },
  ".cm-searchMatch-selected": { outline: `2px solid ${colour("accent")}` },
  ".cm-activeLine": { backgroundColor: tint("ink", 4) },
  ".cm-gutters": { backgroundColor: colour("well"), color: colour("muted"), border: "none" },
  ".cm-activeLineGutter": { backgroundColor: colour("line"), color: colour("ink") },
  ".cm-foldPlaceholder, .cm-button, .cm-textfield, .cm-tooltip": CONTROL,
  ".cm-panels": { backgroundColor: colour("well"), color: colour("ink") },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    backgroundColor: colour("sun"),
    color: colour("on-sun"),
  },
  ".cm-line:has(.cm-lintRange-error, .cm-lintPoint-error)": { backgroundColor: tint("bad", 12) },
});

export const THEME: Extension = [CHROME, syntaxHighlighting(TOKENS)];
