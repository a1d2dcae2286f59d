import { listed } from "@/engine";
import { comparisonFields, describeMargin } from "../compare/report";
import { commandLine } from "../local/command-line";
import type { Setup } from "../local/setup";
import { counted, indented, styled, table } from "../terminal";
import type { TuneFlags } from "./flags";
import { typedWith, variablesOf } from "./parameters";
import type { Tuning } from "./tuning";

function verdictOf({ check }: Tuning): "better" | "worse" | "unclear" {
  const verdict = check?.verdict;
  return verdict === "better" || verdict === "worse" ? verdict : "unclear";
}

export function tuningJson(tuning: Tuning): object {
  const { best, start, idle, check, matches, plan } = tuning;
  return {
    params: best,
    verdict: verdictOf(tuning),
    start,
    bot: typedWith(plan.typed, variablesOf(best)),
    noEffect: idle.map(({ name }) => name),
    check: check ? comparisonFields(check.comparison()) : null,
    matches,
    seed: plan.seed,
  };
}

export function describeTuning(tuning: Tuning, setup: Setup, flags: TuneFlags): string {
  const { best, start, check, plan } = tuning;
  const rows = plan.parameters.map(({ name, min, max, isInteger }) => [
    name,
    `${start[name]}`,
    `${best[name]}`,
    `${isInteger ? "whole numbers" : "real numbers"} from ${min} to ${max}`,
  ]);
  const summary = [styled("bold", headline(tuning))];
  if (check) summary.push(indented(describeMargin(check.comparison())));
  const settings = table([["Parameter", "Start", "Found", "Range"], ...rows], [1, 2]);
  if (!check) return [...summary, settings].join("\n\n");

  const bots = [best, start].map((setting) => typedWith(plan.typed, variablesOf(setting)));
  const format = [
    ...(flags.seats ? ["--seats", `${flags.seats}`] : []),
    ...(flags.against ? ["--against", ...flags.against] : []),
  ];
  const line = commandLine("compare", { setup, flags }, bots, format);
  return [summary.join("\n"), settings, `To compare the two again:\n${indented(line)}`].join(
    "\n\n",
  );
}

function headline(tuning: Tuning): string {
  const after = `after ${counted(tuning.matches, "match", "matches")}`;
  if (!tuning.isOver) return `Stopped ${after}, so what was found is not checked.`;
  if (!tuning.check) return `Nothing better than the start was found, ${after}.`;
  return {
    better: `What was found is better than the start on fresh seeds, ${after}.`,
    worse: `What was found is worse than the start on fresh seeds, ${after}. Keep the start.`,
    unclear: `It is unclear whether what was found is better than the start, ${after}. Keep the start, or raise -n.`,
  }[verdictOf(tuning)];
}

/** What the user should know, whatever the verdict. */
export function remarksOn({ idle, best, start, plan, isOver }: Tuning): string[] {
  const atEnds = plan.parameters
    .filter(
      ({ name, min, max }) => best[name] !== start[name] && [min, max].includes(Number(best[name])),
    )
    .filter(({ min, max, isInteger }) => !isInteger || max - min > 1)
    .map(({ name }) => name);
  return [
    ...idle.map(
      ({ name }) =>
        `${name} changes nothing: the bot gave the same answers at each value tried. Does it read the environment variable?`,
    ),
    ...(isOver && atEnds.length > 0 ? [`A wider range may do better for ${listed(atEnds)}.`] : []),
    ...(isOver ? [] : ["To go on, run the same command again."]),
  ];
}
