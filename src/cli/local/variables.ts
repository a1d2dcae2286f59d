import { quote } from "@/engine";
import type { Variables } from "@/runner/jobs";
import { UsageError } from "../errors";

const MOST_VARIABLES = 32;
const LONGEST_NAME = 64;
const LONGEST_VALUE = 200;

/** Who reads each of the variables that decide how a bot is started. A `*` stands for any ending. */
const RESERVED = {
  "the system": `PATH HOME TMPDIR LANG LANGUAGE LC_* LOCPATH NLSPATH LD_* DYLD_* GCONV_PATH
    GLIBC_TUNABLES MALLOC_* OMP_* OPENBLAS_* MKL_*`,
  "the shell that starts it": `_ IFS ENV PWD OLDPWD OPTIND PS1 PS2 PS4 PPID UID EUID LINENO RANDOM
    SECONDS SHLVL SHELLOPTS BASH* POSIXLY_CORRECT`,
  "a language's runtime": `PYTHON* NODE_OPTIONS NODE_PATH NODE_DEBUG NODE_DEBUG_NATIVE NODE_CHANNEL_*
    NODE_COMPILE_CACHE NODE_EXTRA_CA_CERTS NODE_ICU_DATA NODE_PRESERVE_SYMLINKS NODE_V8_COVERAGE
    UV_THREADPOOL_SIZE OPENSSL_* JAVA_* _JAVA_* JDK_* CLASSPATH DOTNET_* COMPlus_* CORECLR_* GOMAXPROCS
    GOMEMLIMIT GOGC GODEBUG GOTRACEBACK RUST_MIN_STACK RUBYOPT RUBYLIB RUBY_* GEM_HOME GEM_PATH PHPRC
    PHP_* LUA_* GHCRTS OCAMLRUNPARAM CAMLRUNPARAM DRT_* PERL5*`,
};

function readerOf(name: string): string | undefined {
  const fits = (pattern: string): boolean =>
    pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
  return Object.entries(RESERVED).find(([, names]) => names.split(/\s+/).some(fits))?.[0];
}

/** Refuses names that can't be those of one bot's parameters. */
export function checkNames(names: readonly string[]): void {
  if (names.length > MOST_VARIABLES) {
    throw new UsageError(`A bot takes at most ${MOST_VARIABLES} parameters, not ${names.length}.`);
  }
  for (const [index, name] of names.entries()) {
    if (!/^[A-Za-z_]\w*$/.test(name) || name.length > LONGEST_NAME) {
      throw new UsageError(
        `${quote(name)} is not a variable's name. Use up to ${LONGEST_NAME} letters, digits and _, with no digit first.`,
      );
    }
    const reader = readerOf(name);
    if (reader) {
      throw new UsageError(
        `${name} can't be a parameter: ${reader} reads it, so it would change how the bot is started.`,
      );
    }
    if (names.indexOf(name) < index) throw new UsageError(`The parameter ${name} is given twice.`);
  }
}

/** Reads what follows the `@` of `BOT@name=value,name=value`. */
export function parseVariables(text: string): Variables {
  const entries = text.split(",").map(parseAssignment);
  checkNames(entries.map(([name]) => name));
  return Object.fromEntries(entries);
}

function parseAssignment(text: string): [string, string] {
  const equals = text.indexOf("=");
  if (equals < 0) {
    throw new UsageError(`Write a parameter as NAME=VALUE, with no comma, not as ${quote(text)}.`);
  }
  const [name, value] = [text.slice(0, equals), text.slice(equals + 1)];
  if (value.length > LONGEST_VALUE || /\p{Cc}/u.test(value)) {
    throw new UsageError(
      `The value of ${quote(name)} must be one line of at most ${LONGEST_VALUE} characters.`,
    );
  }
  return [name, value];
}

export function spellVariables(variables: Variables, separator = ","): string {
  return Object.entries(variables)
    .map(([name, value]) => `${name}=${value}`)
    .join(separator);
}
