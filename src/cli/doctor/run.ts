import { defaultWorkerCount } from "@/queue/local-queue";
import { type Host, inspectHost } from "@/runner/host";
import { languagesFolder } from "@/runner/languages/added";
import { inheritedLimitWarning } from "@/runner/sandbox/limits";
import { findSqlite, type SqliteFinding } from "../sqlite";
import { counted, indented, printable, styled, table } from "../terminal";

/** Missing parts are findings and not failures, so the exit status is 0 whatever is found. */
export async function doctor({ json }: { json?: boolean }): Promise<void> {
  const host = await inspectHost();
  const workers = defaultWorkerCount();
  const sqlite = findSqlite();
  const limitWarning = inheritedLimitWarning();
  if (json) {
    console.log(JSON.stringify({ ...host, workers, sqlite, limitWarning }));
    return;
  }
  const capacity = `By default, this machine plays ${counted(workers, "match", "matches")} at once.`;
  const parts = [describeSqlite(sqlite), describeSandbox(host), describeLanguages(host), capacity];
  console.log([...parts, ...(limitWarning ? [styled("yellow", limitWarning)] : [])].join("\n\n"));
}

function describeSqlite(sqlite: SqliteFinding): string {
  const lines = sqlite.available
    ? [`${mark(true)}  SQLite ${sqlite.version} works on Node.js ${process.versions.node}.`]
    : [
        `${mark(false)}  ${printable(sqlite.reason)}`,
        printable(sqlite.advice),
        "Until then, `serve` and `admin` can't start. The other commands need no database.",
      ];
  return `${styled("bold", "Database")}\n${indented(lines.join("\n"))}`;
}

function describeSandbox({ sandbox }: Host): string {
  const lines = sandbox.available
    ? [`${mark(true)}  Bots are built and run in the sandbox.`]
    : [
        `${mark(false)}  ${printable(sandbox.reason)}`,
        printable(sandbox.advice),
        "Until then, `play` runs bots with your own rights, and `serve` takes only organisers' bots.",
      ];
  return `${styled("bold", "Sandbox")}\n${indented(lines.join("\n"))}`;
}

function describeLanguages({ languages }: Host): string {
  const rows = languages.map((language) => [
    mark(language.available),
    language.name,
    printable(language.available ? language.version : language.advice),
  ]);
  const more = `Settings files in ${languagesFolder()} add others.`;
  return `${styled("bold", "Languages")}\n${table(rows)}\n${indented(printable(more))}`;
}

function mark(isAvailable: boolean): string {
  return isAvailable ? styled("green", "ok") : styled("yellow", "missing");
}
