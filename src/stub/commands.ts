import { quote, unknownChoice } from "@/engine";
import { COMMANDS, HEADINGS, isCommand, isHeading } from "./keywords";
import type { Lines } from "./lines";
import type { Command, Count, ValueType, Variable, Write } from "./syntax";

const DEEPEST_LOOP = 8;
const MOST_VARIABLES = 500;
const LARGEST_NUMBER = 100_000;

const TYPES = ["int", "long", "float", "bool", "word(LENGTH)", "string(LENGTH)"];
const TYPE = /^(?:(int|long|float|bool)|(word|string)(?:\((\w+)\))?)$/;
const NAME = /^[a-z]\w{0,59}$/i;

const JOIN = /\bjoin\(((?:"[^"]*"|[^"()])*)\)/;
const JOIN_ARGUMENT = /"([^"]*)"|[^\s,"]+/g;

/** Reads commands, and ties each name that they use to the variable that was last read by it. */
export class CommandReader {
  readonly writes: Write[] = [];
  /** A variable of a loop is not among these: it is gone by the next command. */
  readonly #known = new Map<string, Variable>();
  #variables = 0;

  constructor(private readonly lines: Lines) {}

  read(word: string, depth = 0): Command {
    const { lines } = this;
    if (word === "write") return this.#write();
    if (word === "read") {
      const variables = this.#declarations(true);
      if (depth === 0) for (const each of variables) this.#known.set(each.name, each);
      return { kind: word, variables };
    }
    if (word !== "loop" && word !== "loopline") {
      const valid = depth > 0 ? ["read", "write", "loop", "loopline"] : [...COMMANDS, ...HEADINGS];
      throw lines.mistake(unknownChoice(depth > 0 ? "command for a loop" : "command", word, valid));
    }
    if (depth === DEEPEST_LOOP) throw lines.mistake(`Loops nest at most ${DEEPEST_LOOP} deep.`);
    const count = this.#count(lines.takeWord());
    if (word === "loopline") return { kind: word, count, variables: this.#declarations(false) };
    return { kind: word, count, body: this.read(lines.takeWord(), depth + 1) };
  }

  #declarations(mayEndInString: boolean): Variable[] {
    const texts = this.lines
      .takeRest()
      .replace(/\s?:\s*/g, ":")
      .split(/\s+/);
    this.#variables += texts.length;
    if (this.#variables > MOST_VARIABLES) {
      throw this.lines.mistake(`A stub has at most ${MOST_VARIABLES} variables.`);
    }
    return texts.map((text, index) => {
      const variable = this.#declaration(text);
      // Nothing would show where a string ends that has more after it.
      const isLast = mayEndInString && index === texts.length - 1;
      return variable.type === "string" && !isLast ? { ...variable, type: "word" } : variable;
    });
  }

  #declaration(text: string): Variable {
    const [, name = "", typed = ""] = /^([^:]*):(.*)$/.exec(text) ?? [];
    if (!NAME.test(name)) {
      throw this.lines.mistake(
        `Expected NAME:TYPE, such as myScore:int, but got ${quote(text)}. ` +
          "A name is a letter, and then letters, digits or _, up to 60 in all.",
      );
    }
    const [, plain, sized, length = ""] = TYPE.exec(typed) ?? [];
    const type = (plain ?? sized) as ValueType | undefined;
    if (!type) throw this.lines.mistake(unknownChoice("type", typed, TYPES));
    return { name, type, length: /^\d+$/.test(length) ? this.#number(length) : 0 };
  }

  #number(digits: string): number {
    if (Number(digits) <= LARGEST_NUMBER) return Number(digits);
    throw this.lines.mistake(`${quote(digits)} is over the limit of ${LARGEST_NUMBER}.`);
  }

  #count(text: string): Count {
    if (/^\d+$/.test(text)) return this.#number(text);
    const isWhole = ({ type }: Variable): boolean => type === "int" || type === "long";
    const rule = "A loop's count is a number, or an int that was read earlier and not in a loop.";
    return this.#find(text, [...this.#known.values()].filter(isWhole), rule);
  }

  #find(name: string, among: Variable[], rule: string): Variable {
    const variable = among.find((each) => each.name === name);
    if (variable) return variable;
    const names = among.map((each) => each.name);
    throw this.lines.mistake(`${rule} ${unknownChoice("variable", name, names)}`);
  }

  #write(): Write {
    const { lines } = this;
    const first = lines.takeRest();
    const printed = first ? [this.#parts(first)] : [];
    while (lines.coming && !isCommand(lines.coming) && !isHeading(lines.coming)) {
      printed.push(this.#parts(lines.takeLine()));
    }
    const write: Write = { kind: "write", lines: printed[0] ? printed : [[""]], comment: [] };
    this.writes.push(write);
    return write;
  }

  #parts(text: string): (string | Variable)[] {
    const rule = "join() takes text in quotes, and variables read earlier and not in a loop.";
    const argument = ([word, quoted]: RegExpExecArray): string | Variable =>
      quoted ?? (/^-?\d/.test(word) ? word : this.#find(word, [...this.#known.values()], rule));
    // Splitting leaves what was inside each join() at the odd places.
    const parts = text.split(JOIN).flatMap((piece, index) => {
      if (index % 2 === 1) return [...piece.matchAll(JOIN_ARGUMENT)].map(argument);
      return piece.trim() || [];
    });
    return parts.length > 0 ? parts : [""];
  }
}
