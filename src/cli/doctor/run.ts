import { defaultWorkerCount } from "@/queue/local-queue";
import { type Host, inspectHost } from "@/runner/host";
import { counted, indented, printable, styled, table } from "../terminal";

/** Missing parts are findings and not failures, so the exit status is 0 whatever is found. */
export async function doctor({ json }: { json?: boolean }): Promise<void> {
  const host = await inspectHost();
  const workers = defaultWorkerCount();
  if (json) {
    console.log(JSON.stringify({ ...host, workers }));
    return;
  }
  const capacity = `By default, this machine plays ${counted(workers, "match", "matches")} at once.`;
  console.log([describeSandbox(host), describeLanguages(host), capacity].join("\n\n"));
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
  return `${styled("bold", "Languages")}\n${table(rows)}`;
}

function mark(isAvailable: boolean): string {
  return isAvailable ? styled("green", "ok") : styled("yellow", "missing");
}
