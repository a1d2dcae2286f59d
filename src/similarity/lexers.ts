// CodeMirror's stream lexers. Its parsers would tell more, but a lexer takes a steady time over
// code that does not compile, and needs no tree in memory.
import type { StreamParser } from "@codemirror/language";
import * as cLike from "@codemirror/legacy-modes/mode/clike";
import { clojure } from "@codemirror/legacy-modes/mode/clojure";
import { d } from "@codemirror/legacy-modes/mode/d";
import { go } from "@codemirror/legacy-modes/mode/go";
import { haskell } from "@codemirror/legacy-modes/mode/haskell";
import { javascript, typescript } from "@codemirror/legacy-modes/mode/javascript";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { fSharp, oCaml } from "@codemirror/legacy-modes/mode/mllike";
import { pascal } from "@codemirror/legacy-modes/mode/pascal";
import { python } from "@codemirror/legacy-modes/mode/python";
import { ruby } from "@codemirror/legacy-modes/mode/ruby";
import { rust } from "@codemirror/legacy-modes/mode/rust";
import { shell } from "@codemirror/legacy-modes/mode/shell";
import { swift } from "@codemirror/legacy-modes/mode/swift";

export type Lexer = StreamParser<unknown>;

const PHP_KEYWORDS = `as break case catch class const continue default do echo else elseif extends final fn for foreach
  function global if match new private protected public return static switch throw try use while`;

/** CodeMirror has only a parser for PHP, whose tokens are much like C's. */
const php = cLike.clike({
  name: "php",
  keywords: Object.fromEntries(PHP_KEYWORDS.split(/\s+/).map((word) => [word, true])),
  multiLineStrings: true,
  hooks: {
    "#": (stream: { skipToEnd(): void }) => {
      stream.skipToEnd();
      return "comment";
    },
  },
});

/** By a language's name. After the built-in ones come those that a settings file is likely to add. */
const LEXERS = new Map<string, Lexer>([
  ["C", cLike.c],
  ["C++", cLike.cpp],
  ["C#", cLike.csharp],
  ["D", d],
  ["Go", go],
  ["Haskell", haskell],
  ["Java", cLike.java],
  ["JavaScript", javascript],
  ["Kotlin", cLike.kotlin],
  ["Lua", lua],
  ["OCaml", oCaml],
  ["Pascal", pascal],
  ["PHP", php],
  ["Python", python],
  ["Ruby", ruby],
  ["Rust", rust],
  ["TypeScript", typescript],

  ["Bash", shell],
  ["Clojure", clojure],
  ["Dart", cLike.dart],
  ["F#", fSharp],
  ["Scala", cLike.scala],
  ["Swift", swift],
]);

/** PHP's knows the commonest comments, strings and keywords, and is quick on any text. */
export const PLAIN_LEXER: Lexer = php;

export function lexerFor(language: string): Lexer {
  return LEXERS.get(language) ?? PLAIN_LEXER;
}
