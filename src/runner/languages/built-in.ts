import { c } from "./c";
import { cpp } from "./cpp";
import { csharp } from "./csharp";
import { go } from "./go";
import { java } from "./java";
import { javascript } from "./javascript";
import { kotlin } from "./kotlin";
import type { Language } from "./language";
import { lua } from "./lua";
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
