import type { ReactElement } from "react";
import type { LeaguePage } from "@/cli/league/report-shape";
import { reversed, type Score } from "@/ranking";
import { classes } from "../ui/classes";
import { TableFrame } from "../ui/table-frame";

/** The best bots have a column each, and so has the one that the page is about. */
const MOST_COLUMNS = 20;

export function HeadToHead({ league }: { league: LeaguePage }): ReactElement {
  const { standings, headToHead, bot } = league;
  const columns = standings.filter((row) => row.rank <= MOST_COLUMNS || row.bot === bot);
  const scores = new Map(
    headToHead.flatMap(({ a, b, ...score }) => [
      [JSON.stringify([a, b]), score],
      [JSON.stringify([b, a]), reversed(score)],
    ]),
  );
  return (
    <>
      <p className="text-muted">Each row's wins, draws and losses against the bot of that rank.</p>
      <TableFrame label="Head to head" isCapped>
        <table className="rows text-sm tabular-nums">
          <thead>
            <tr>
              <th>Bot</th>
              {columns.map((column) => (
                <th key={column.bot} title={column.bot} className="text-center">
                  {column.rank}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map((row) => (
              <tr key={row.bot}>
                <th scope="row" className="min-w-36 wrap-anywhere">
                  {row.rank}. {row.bot}
                </th>
                {columns.map((column) => (
                  <Cell
                    key={column.bot}
                    score={scores.get(JSON.stringify([row.bot, column.bot]))}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </TableFrame>
    </>
  );
}

function Cell({ score }: { score?: Score }): ReactElement {
  if (!score) return <td />;
  const { wins, draws, losses } = score;
  const colours = classes(wins > losses && "bg-good-soft", wins < losses && "bg-bad-soft");
  return (
    <td className={classes("text-center whitespace-nowrap", colours)}>
      {wins}–{draws}–{losses}
    </td>
  );
}
