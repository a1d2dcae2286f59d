import type { Code, Dialect } from "./dialect";
import { Scope } from "./scope";
import type { Command, Count, Stub, Variable, Write } from "./syntax";

const USUAL_STATEMENT = "This bot reads all of its input, and always gives the same answer.";

/** Up to 80 characters that end with a word, or else one longer word. */
const COMMENT_LINE = /\S.{0,79}(?=\s|$)|\S+/g;

export function writeStarter(stub: Stub, dialect: Dialect): string {
  return textOf(new Starter(stub, dialect).code(), dialect.indent);
}

function textOf(code: Code, indent: string, margin = ""): string {
  const lines = code.map((line) =>
    typeof line === "string" ? `${line && margin}${line}\n` : textOf(line, indent, margin + indent),
  );
  return lines.join("");
}

function variablesOf(command: Command): Variable[] {
  if (command.kind === "loop") return variablesOf(command.body);
  return command.kind === "write" ? [] : command.variables;
}

/** Walks a stub's commands, and has the dialect word each. */
class Starter {
  /** Each of the stub's variables under its name in the starter. */
  readonly #renamed = new Map<Variable, Variable>();
  readonly #counters: Variable[] = [];
  readonly #stubNames: ReadonlySet<string>;
  #hasShownDebugging = false;

  constructor(
    private readonly stub: Stub,
    private readonly dialect: Dialect,
  ) {
    const variables = [...stub.start, ...stub.turn].flatMap(variablesOf);
    this.#stubNames = new Set(variables.map(({ name }) => name.toLowerCase()));
  }

  code(): Code {
    const { stub, dialect } = this;
    const scope = new Scope(dialect);
    const body = this.#block(stub.start, scope);
    if (stub.turn.length > 0) {
      if (body.length > 0) body.push("");
      body.push(dialect.comment("Each pass of this loop is one turn."));
      body.push(...dialect.forever(this.#block(stub.turn, scope.inner())));
    }
    const statement = stub.statement.length > 0 ? stub.statement : [USUAL_STATEMENT];
    const variables = [...this.#renamed.values(), ...this.#counters];
    return [
      ...(dialect.opening ?? []),
      ...this.#comments(statement),
      ...dialect.program(body, variables),
    ];
  }

  /** Commands are set apart by an empty line, unless both are a single line. */
  #block(commands: Command[], scope: Scope): Code {
    const pieces = commands.map((command) => this.#command(command, scope));
    return pieces.flatMap((piece, index) => {
      const before = pieces[index - 1];
      return before && before.length + piece.length > 2 ? ["", ...piece] : piece;
    });
  }

  #command(command: Command, scope: Scope): Code {
    const { dialect } = this;
    if (command.kind === "write") return this.#write(command);
    if (command.kind === "read") {
      const variables = this.#declare(command.variables, scope);
      return [...this.#meanings(command.variables), ...dialect.read(variables)];
    }
    const inner = scope.inner();
    const counter = inner.declareCounter(this.#stubNames);
    this.#counters.push({ name: counter, type: "int", length: 0 });
    const repeat = (body: Code): Code => dialect.repeat(counter, this.#count(command.count), body);
    if (command.kind === "loop") return repeat(this.#command(command.body, inner));
    return dialect.readAlong(this.#declare(command.variables, inner), counter, (body) =>
      repeat([...this.#meanings(command.variables), ...body]),
    );
  }

  #write({ lines, comment }: Write): Code {
    const advice = this.#hasShownDebugging ? [] : [`To debug: ${this.dialect.debug}`];
    this.#hasShownDebugging = true;
    const printing = lines.flatMap((parts) => this.dialect.print(this.#merged(parts)));
    return [...this.#comments([...advice, ...comment]), ...printing];
  }

  /** Text that stands side by side becomes one text. */
  #merged(parts: (string | Variable)[]): (string | Variable)[] {
    const merged: (string | Variable)[] = [];
    for (const part of parts) {
      if (typeof part !== "string") merged.push(this.#named(part));
      else merged.push(typeof merged.at(-1) === "string" ? `${merged.pop()} ${part}` : part);
    }
    return merged;
  }

  #declare(variables: Variable[], scope: Scope): Variable[] {
    for (const each of variables) {
      this.#renamed.set(each, { ...each, name: scope.declare(each.name, each.type) });
    }
    return variables.map((each) => this.#named(each));
  }

  #named(variable: Variable): Variable {
    return this.#renamed.get(variable) ?? variable;
  }

  #count(count: Count): string {
    return typeof count === "number" ? String(count) : this.#named(count).name;
  }

  #meanings(variables: Variable[]): Code {
    const lines = variables.flatMap((variable) => {
      const meaning = this.stub.meanings.get(variable.name);
      return meaning ? `${this.#named(variable).name}: ${meaning}` : [];
    });
    return this.#comments(lines);
  }

  #comments(lines: string[]): Code {
    return lines
      .flatMap((line) => line.match(COMMENT_LINE) ?? [])
      .map((line) => this.dialect.comment(line.trimEnd()));
  }
}
