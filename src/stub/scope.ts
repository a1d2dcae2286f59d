import type { Dialect } from "./dialect";
import type { ValueType } from "./syntax";

const COUNTERS = ["i", "j", "k"];

/** Every dialect may use these, in its own spelling. */
const HELPERS = ["main", "words", "nextLine", "restOfLine", "endLine", "skipSpace"];

function spell(name: string, { naming }: Dialect): string {
  const snake = name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/([A-Z])([A-Z][a-z])/g, "$1_$2")
    .toLowerCase();
  if (naming === "snake_case") return snake;
  return snake.replace(/_+([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

/**
 * The names of one block of a starter. None hides another, which some languages forbid. All begin
 * with a small letter, and so stay clear of classes and macros.
 */
export class Scope {
  readonly #own = new Set<string>();
  /** C# won't let a block declare a name that a block within it has declared, even earlier. */
  readonly #within = new Set<string>();
  readonly #reserved: ReadonlySet<string>;
  /** Where names are declared up front: the declaration of each in any block, by its small letters. */
  readonly #upFront: Map<string, string>;

  constructor(
    private readonly dialect: Dialect,
    private readonly outer?: Scope,
  ) {
    const helpers = HELPERS.map((name) => spell(name, dialect));
    this.#reserved = outer
      ? outer.#reserved
      : new Set([...helpers, ...dialect.reserved.split(/\s+/)]);
    this.#upFront = outer
      ? outer.#upFront
      : new Map([...this.#reserved].map((name) => [name.toLowerCase(), "reserved"]));
  }

  inner(): Scope {
    return new Scope(this.dialect, this);
  }

  /** Gives the name as the language would spell it, changed if it is reserved or taken. */
  declare(wanted: string, type: ValueType = "int"): string {
    const stem = spell(wanted, this.dialect);
    const gap = /\d$/.test(stem) ? "_" : "";
    let name = this.#reserved.has(stem) ? `${stem}_` : stem;
    for (let number = 2; !this.#isFree(name, type); number++) name = `${stem}${gap}${number}`;
    if (this.dialect.declaresUpFront) this.#upFront.set(name.toLowerCase(), `${name}: ${type}`);
    this.#own.add(name);
    for (let scope = this.outer; scope; scope = scope.outer) scope.#within.add(name);
    return name;
  }

  /** A loop's counter gives way to the names of the stub. */
  declareCounter(stubNames: ReadonlySet<string>): string {
    const letter = COUNTERS.find((each) => this.#isFree(each, "int") && !stubNames.has(each));
    return this.declare(letter ?? "step");
  }

  #isFree(name: string, type: ValueType): boolean {
    const declared = this.dialect.declaresUpFront && this.#upFront.get(name.toLowerCase());
    if (declared && declared !== `${name}: ${type}`) return false;
    return !this.#reserved.has(name) && !this.#within.has(name) && !this.#sees(name);
  }

  #sees(name: string): boolean {
    if (this.#own.has(name)) return true;
    return this.outer ? this.outer.#sees(name) : false;
  }
}
