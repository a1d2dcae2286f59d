import { LEAGUE_NAMES } from "@/engine";
import { counted, indented, percent, printable, styled, table } from "../../terminal";
import type { Findings, SeatBias } from "./findings";

export function reportAsJson(findings: Findings): string {
  const { problems, warnings, passed, seatBias, matches } = findings;
  const seats = [...findings.seats].sort((a, b) => a - b);
  const ok = problems.length === 0;
  return JSON.stringify({ ok, problems, warnings, passed, seats, matches, seatBias });
}

export function reportAsText(findings: Findings): string {
  const { problems, warnings, passed, seatBias, matches } = findings;
  const verdict = problems.length === 0 ? "The pack is sound" : "The pack is not sound";
  const tally = `${counted(problems.length, "problem")} and ${counted(warnings.length, "warning")}`;
  const parts = [
    passed.map((message) => labelled(styled("green", "ok     "), message)).join("\n"),
    seatBias && describeSeatBias(seatBias),
    ...warnings.map((message) => labelled(styled("yellow", "warning"), message)),
    ...problems.map((message) => labelled(styled("bold", "problem"), message)),
    `${verdict}: ${tally}, after ${counted(matches, "match", "matches")}.`,
  ];
  return parts.filter(Boolean).join("\n\n");
}

function labelled(label: string, message: string): string {
  return `${label}  ${indented(printable(message), " ".repeat(9)).trimStart()}`;
}

function describeSeatBias({ bot, league, tables }: SeatBias): string {
  const rows = tables.map(({ seats, matches, shares, isBiased }) => [
    `${seats} seats`,
    `${matches} matches`,
    shares.map((share) => percent(share).padStart(4)).join(" "),
    isBiased ? "more than chance" : "within chance",
  ]);
  return [
    `Seat bias: ${printable(bot)} plays itself in ${LEAGUE_NAMES[league]}, on a new seed each match.`,
    "Each figure is how often a seat beats another, with a draw as a half. 50% is fair.",
    table(rows),
  ].join("\n");
}
