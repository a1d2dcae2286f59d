import { existsSync } from "node:fs";
import { type Code, type Dialect, literal, mentions, variablesAmong } from "@/stub/dialect";
import { bySplitting } from "@/stub/reading";
import { installationOf } from "../toolchains/installation";
import { warningsLast } from "../toolchains/messages";
import { compilingModules } from "../toolchains/ocaml-project";
import { firstUsable, isAtLeast, outputOf, showing } from "../toolchains/search";
import { isTight, type Toolchain } from "../toolchains/toolchain";
import { FILE, type Language, LINE, NATIVE_DEBUGGING } from "./language";

/** The first to quote the source in its messages. */
const OLDEST = "4.08";

/** The runtime's functions that all printing goes through. */
const WRITERS = ["caml_ml_output", "caml_ml_output_bytes", "caml_ml_output_char"];

/** The linker puts these in front of the writers, to send each line of a bot that never flushes. */
const PRELUDE = `#include <string.h>
#include <caml/memory.h>
#include <caml/mlvalues.h>
value caml_channel_descriptor(value), caml_ml_flush(value);
value __real_caml_ml_output_bytes(value, value, value, value), __real_caml_ml_output_char(value, value);

static void end_line(value channel) {
  int descriptor = Int_val(caml_channel_descriptor(channel));
  if (descriptor == 1 || descriptor == 2) caml_ml_flush(channel);
}
value __wrap_caml_ml_output_bytes(value channel, value text, value start, value length) {
  CAMLparam2(channel, text);
  __real_caml_ml_output_bytes(channel, text, start, length);
  if (memchr(String_val(text) + Long_val(start), '\\n', Long_val(length))) end_line(channel);
  CAMLreturn(Val_unit);
}
value __wrap_caml_ml_output(value channel, value text, value start, value length) {
  return __wrap_caml_ml_output_bytes(channel, text, start, length);
}
value __wrap_caml_ml_output_char(value channel, value letter) {
  CAMLparam1(channel);
  __real_caml_ml_output_char(channel, letter);
  if (Int_val(letter) == '\\n') end_line(channel);
  CAMLreturn(Val_unit);
}
`;

/**
 * The warnings are those that may explain a fault: a function that lacks an argument, a match that
 * lacks a case, a result that is dropped, and a case that can't be reached.
 */
const FLAGS = "-O3 -inline 100 -g -w -a+5+8+10+11 -alert -all -I +unix -I +str";
const LINKED = [
  ...WRITERS.map((name) => `-ccopt -Wl,--wrap=${name}`),
  "unix.cmxa str.cmxa ../prelude.o",
].join(" ");

async function inspect(ocamlopt: string): Promise<Toolchain | undefined> {
  const config = await outputOf(ocamlopt, "-config");
  const setting = (name: string): string =>
    new RegExp(`^${name}: (.*)`, "m").exec(config)?.[1] ?? "";
  if (!isAtLeast(setting("version"), OLDEST)) return undefined;
  const { prefix, libraries, tools, PATH } = installationOf(ocamlopt);
  // Conda's names the folder where it was built.
  const OCAMLLIB = [setting("standard_library"), `${prefix}/lib/ocaml`].find(existsSync);
  if (!OCAMLLIB) return undefined;
  return {
    version: `OCaml ${setting("version")}`,
    libraries: ["Str", "Unix"],
    mounts: libraries,
    buildMounts: [...tools, ...showing(OCAMLLIB)],
    supportFiles: { "prelude.c": PRELUDE },
    product: "bot",
    build: (project, places) => ({
      commands: [
        [
          "/bin/sh",
          "-c",
          'cd "$SCRATCH" && cp "$0/prelude.c" . && ocamlopt -c prelude.c',
          places.home,
        ],
        ...compilingModules(project, places),
      ],
      env: { PATH, OCAMLLIB, FLAGS, LINKED, SCRATCH: places.scratch },
    }),
    tidyLog: (log) => warningsLast(log, /File "/, /^Warning \d+/m),
    // `b` gives a crash its lines, and `o` is how much garbage may gather, as a percentage of the data.
    run: (_entry, { product }, memoryMb) => ({
      command: [product],
      env: { OCAMLRUNPARAM: isTight(memoryMb) ? "b,o=20" : "b" },
    }),
  };
}

const FORMATS = { int: "%d", long: "%d", float: "%g", bool: "%b", word: "%s", string: "%s" };

/** The compiler looks for strings and for other comments inside a comment. */
function comment(text: string): string {
  const hasWholeStrings = text.split('"').length % 2 === 1 && !/\\|'"/.test(text);
  const safe = (hasWholeStrings ? text : text.replaceAll('"', "'"))
    .replace(/\((?=\*)|\*(?=\))/g, "$& ")
    .replace(/\{(?=[%\w. ]*\|)/g, "{-");
  return `(* ${safe} *)`;
}

/** A block can't end with `let … in`. */
function closed(body: Code): Code {
  const last = body.at(-1);
  return typeof last === "string" && last.endsWith(" in") ? [...body, "()"] : body;
}

function applied(name: string): (text: string) => string {
  return (text) => (text.startsWith("words.") ? `${name} ${text}` : `${name} (${text})`);
}

const dialect: Dialect = {
  indent: "  ",
  naming: "snake_case",
  reserved: `and as asr assert begin class constraint do done downto effect else end exception
    external false for fun function functor if in include inherit initializer land lazy let lor lsl
    lsr lxor match method mod module mutable new nonrec object of open or private rec sig struct
    then to true try type val virtual when while with
    float_of_string int_of_string next_words prerr_endline print_endline words_from`,
  comment,
  debug: 'prerr_endline "text";',
  program: (body) => [
    "",
    "(* Gives the next line of input, and ends the bot when there is no more. *)",
    "let next_line () = try read_line () with End_of_file -> exit 0",
    "let next_words () = Array.of_list (String.split_on_char ' ' (next_line ()))",
    ...(mentions(body, "= words_from ")
      ? [
          "",
          "let words_from first words =",
          [
            'String.concat " " (Array.to_list (Array.sub words first (Array.length words - first)))',
          ],
        ]
      : []),
    "",
    "let () =",
    closed(body),
  ],
  forever: (body) => ["while true do", closed(body), "done"],
  repeat: (i, count, body) => [`for ${i} = 0 to ${count} - 1 do`, closed(body), "done;"],
  print(parts) {
    const names = variablesAmong(parts).map(({ name }) => name);
    if (names.length === 0) return [`print_endline ${literal(parts.join(" "))};`];
    const format = parts.map((part) =>
      typeof part === "string" ? part.replace(/[%@]/g, "%$&") : FORMATS[part.type],
    );
    return [`Printf.printf ${literal(`${format.join(" ")}\n%!`)} ${names.join(" ")};`];
  },
  ...bySplitting({
    line: "next_line ()",
    trimmedLine: "String.trim (next_line ())",
    split: "let words = next_words () in",
    word: (index) => `words.(${index})`,
    wordsFrom: (index) => `words_from ${index} words`,
    convert: {
      int: applied("int_of_string"),
      long: applied("int_of_string"),
      float: applied("float_of_string"),
      bool: (text) => `${text} <> "0"`,
    },
    declare: ({ name }, value) => `let ${name} = ${value} in`,
  }),
};

export const ocaml: Language = {
  id: "ocaml",
  name: "OCaml",
  extensions: [".ml"],
  alsoReads: [".mli"],
  defaultFile: "bot.ml",
  signs: {
    language: /^let (?:\(\) =(?!.*;$)|rec \w+ [\w(]|.*\b(?:input_line stdin|Scanf\.s?scanf)\b)/m,
    // Any module may do a little as it starts, such as seed the random numbers.
    main: /^let (?:\(\)|_) =(?!\s*(?:Random|Printexc)\.[^;\n]*$)|^[ \t]*while true do\b/m,
    manifest: /(?:^|\/)dune$/,
  },
  find: () => firstUsable("ocamlopt", inspect),
  advice: `Install OCaml ${OLDEST} or later. On Debian or Ubuntu: sudo apt-get install ocaml-nox`,
  startMs: 10,
  runtimeMb: 0,
  // The source is quoted between the place and the message, whose later lines are indented.
  errorPattern: String.raw`^File "${FILE}", lines? ${LINE}.*\n(?:(?!File ").*\n)*?Error: (?<message>.+(?:\n {7}.+){0,3})`,
  missingLibrary: /^Error: Unbound module "?(\w+)\b(?![\s\S]*^The module \1 needs itself)/m,
  flush: 'end a Format.printf with "@."',
  debugging: NATIVE_DEBUGGING,
  dialect,
};
