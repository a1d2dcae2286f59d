import { listed } from "@/engine";
import { formatElo, formatShare, matchesIn, rateOf, reversed } from "@/ranking";
import { type Condition, spellConditions } from "../lab/conditions";
import { describeSplit } from "../lab/inquiry";
import { counted, printable, styled, table } from "../terminal";
import type { LeagueReport, Standing } from "./report-shape";

/** More columns than this would not fit a terminal. */
const MOST_COMPARED = 10;

export function describeLeague(report: LeagueReport, where?: readonly Condition[]): string {
  const { standings, retired, matches, played, bot, splits } = report;
  const filter = where ? ` where ${spellConditions(where)}` : "";
  const news = played > 0 ? ` ${counted(played, "was", "were")} played now.` : "";
  const heading = `${counted(standings.length, "bot")}, and ${counted(matches, "match", "matches")}${filter}.`;
  return [
    `${styled("bold", printable(heading))}${news}`,
    ...(standings.length > 0 ? [standingsTable(standings)] : []),
    ...(matches > 0 && standings.length > 1 ? [headToHead(report)] : []),
    ...(retired.length > 0
      ? [printable(`Retired: ${listed(retired.map((row) => row.bot))}.`)]
      : []),
    ...splits.map((split) => describeSplit(printable(bot ?? ""), split)),
  ].join("\n\n");
}

function standingsTable(standings: readonly Standing[]): string {
  const head = ["Rank", "Bot", "Elo", "95% interval", "Matches", "Win rate", "Faults", "Note"];
  const rows = standings.map((row) =>
    [
      `${row.rank}`,
      row.bot,
      formatElo(row.rating),
      `${formatElo(row.low)} to ${formatElo(row.high)}`,
      `${row.matches}`,
      matchesIn(row) > 0 ? formatShare(rateOf(row).winRate) : "",
      Object.entries(row.faults)
        .map(([kind, count]) => `${count} ${kind}`)
        .join(", "),
      row.note?.replace(/\s+/g, " ") ?? "",
    ].map(printable),
  );
  return table([head, ...rows], [0, 2, 3, 4, 5]);
}

/** The best bots, and the one at hand wherever it stands. */
function headToHead({ standings, headToHead, bot }: LeagueReport): string {
  const shown = standings.filter((row) => row.rank <= MOST_COMPARED || row.bot === bot);
  const cell = (own: Standing, other: Standing): string => {
    const record = headToHead.find(
      ({ a, b }) => [a, b].includes(own.bot) && [a, b].includes(other.bot),
    );
    if (own === other || !record) return "·";
    const { wins, draws, losses } = record.a === own.bot ? record : reversed(record);
    return `${wins}–${draws}–${losses}`;
  };
  const head = ["", "", ...shown.map(({ rank }) => `${rank}`)];
  const rows = shown.map((own) => [
    `${own.rank}`,
    printable(own.bot),
    ...shown.map((other) => cell(own, other)),
  ]);
  const numeric = [...head.keys()].filter((column) => column !== 1);
  return `Head to head, as each row's wins, draws and losses:\n${table([head, ...rows], numeric)}`;
}
