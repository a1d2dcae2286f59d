// Which modules an OCaml bot has, and how to compile them in the order that they need each other.
import path from "node:path";
import { nearestFirst, textsOf } from "./files";
import type { Places, Project } from "./toolchain";

/** The entry is compiled under a name of ours, so its own may be anything, even a library's. */
const ENTRY_MODULE = "Botladder_entry";

const MODULE_FILE = /(?:^|\/)[a-zA-Z]\w*\.mli?$/;

/**
 * `$SCRATCH/modules` has an entry for each module, which holds the path of its file. A module is
 * compiled after those that it uses, and one that the entry never leads to is left out.
 */
const SCRIPT = `product=$1; shift
mkdir "$SCRATCH/modules" "$SCRATCH/seen" "$SCRATCH/made"
while [ $# -gt 0 ]; do printf %s "$2" >"$SCRATCH/modules/$1"; shift 2; done

compile() {
  [ -f "$3" ] || return 0
  set -- "$@" "$(ocamldep -modules "$2" "$3" 2>/dev/null | sed 's/.*://')"
  for used in $4; do need "$used"; done
  ocamlopt $FLAGS -I "$SCRATCH/made" -c -o "$SCRATCH/made/$1" "$2" "$3" && return
  for used in $4; do
    [ "$used" != "$1" ] && [ -d "$SCRATCH/seen/$used" ] && [ ! -f "$SCRATCH/made/$used.cmi" ] &&
      echo "The module $used needs itself by way of $1, and OCaml allows no such circle."
  done
  exit 1
}
need() {
  [ -f "$SCRATCH/modules/$1" ] && mkdir "$SCRATCH/seen/$1" 2>/dev/null || return 0
  set -- "$1" "$(cat "$SCRATCH/modules/$1")"
  compile "$1" -intf "\${2%.*}.mli"
  case $2 in *.mli) return ;; esac
  compile "$1" -impl "$2"
  order="$order $1.cmx"
}
need ${ENTRY_MODULE}
cd "$SCRATCH/made" && ocamlopt $FLAGS $LINKED $order -o "$product"`;

function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function moduleOf(file: string): string {
  return capitalised(path.parse(file).name);
}

/** dune gives the modules of a library's folder as parts of one module, which it writes itself. */
function libraryTexts(project: Project, files: string[]): [name: string, text: string][] {
  return [...textsOf(project, /(?:^|\/)dune$/)].flatMap(([manifest, text]) => {
    const name = /\(library\s[\s\S]{0,2000}?\(name\s+(\w+)\s*\)/.exec(text)?.[1];
    if (!name) return [];
    const folder = path.dirname(manifest);
    const isInside = (file: string): boolean =>
      text.includes("include_subdirs")
        ? !path.relative(folder, file).startsWith("../")
        : path.dirname(file) === folder;
    const modules = [...new Set(files.filter(isInside).map(moduleOf))];
    return [[capitalised(name), modules.map((each) => `module ${each} = ${each}`).join("\n")]];
  });
}

/** Commands that need `ocamlopt` and `ocamldep` on the PATH, and `SCRATCH`, `FLAGS` and `LINKED` set. */
export function compilingModules(project: Project, { scratch, product }: Places): string[][] {
  const files = nearestFirst(project, MODULE_FILE).slice(1);
  const fileOf = new Map([[ENTRY_MODULE, project.entry]]);
  for (const extension of [".ml", ".mli"]) {
    for (const file of files.filter((each) => each.endsWith(extension))) {
      const isEntrys = file === `${project.entry}i`;
      if (!isEntrys && !fileOf.has(moduleOf(file))) fileOf.set(moduleOf(file), file);
    }
  }
  const writing: string[][] = [];
  for (const [name, text] of libraryTexts(project, [...fileOf.values()].slice(1))) {
    if (fileOf.has(name)) continue;
    const file = `${scratch}/${name}.ml`;
    fileOf.set(name, file);
    writing.push(["/bin/sh", "-c", 'printf %s "$1" >"$0"', file, text]);
  }
  return [...writing, ["/bin/sh", "-c", SCRIPT, "sh", product, ...[...fileOf].flat()]];
}
