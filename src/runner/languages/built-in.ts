import { c } from "./c";
import { cpp } from "./cpp";
import { csharp } from "./csharp";
import { d } from "./d";
import { go } from "./go";
import { haskell } from "./haskell";
import { java } from "./java";
import { javascript } from "./javascript";
import { kotlin } from "./kotlin";
import type { Language } from "./language";
import { lua } from "./lua";
import { ocaml } from "./ocaml";
import { pascal } from "./pascal";
import { php } from "./php";
import { python } from "./python";
import { ruby } from "./ruby";
import { rust } from "./rust";
import { typescript } from "./typescript";

/**
 * In the order in which their signs are tried on a file whose name tells nothing. Each comes before
 * those that it also looks like, as C++ looks like C.
 */
export const BUILT_IN_LANGUAGES: readonly Language[] = [
  php,
  kotlin,
  ruby,
  lua,
  haskell,
  ocaml,
  pascal,
  d,
  cpp,
  c,
  go,
  rust,
  csharp,
  java,
  typescript,
  javascript,
  python,
];
