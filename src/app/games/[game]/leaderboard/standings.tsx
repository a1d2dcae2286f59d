import { Crown, Play } from "lucide-react";
import type { ReactElement } from "react";
import type { BoardRow, GateView, LadderOverview, Leaderboard, RankedRow } from "@/api/types";
import { languageOfBot } from "@/app/lookups";
import { gamePath } from "@/components/addresses";
import { formatNumber, formatRating } from "@/components/format";
import { PlayerLink } from "@/components/player-link";
import { classes } from "@/components/ui/classes";
import { Link } from "@/components/ui/link";
import { Tag } from "@/components/ui/tag";
import { isPuzzle, LEAGUE_NAMES } from "@/engine";

interface Props {
  ladder: LadderOverview;
  board: Leaderboard;
}

export function Standings({ ladder, board }: Props): ReactElement {
  const { league, boss, entries, me } = board;
  const gate = ladder.leagues.find((open) => open.league === league)?.gate ?? null;
  const isMine = (row: BoardRow): boolean => row.submissionId === me?.submissionId;
  const shared = { ladder, gate };
  return (
    <div className="tile overflow-hidden">
      <table className="rows">
        <caption className="sr-only">{LEAGUE_NAMES[league]} leaderboard</caption>
        <thead>
          <tr>
            <th className="w-0">Rank</th>
            <th className="md:w-2/5">Player</th>
            <th className="text-right">{board.isPuzzle ? "Mean score" : "Rating"}</th>
            {gate && <th className="text-right">{gate.kind === "duel" ? "Duel" : "Trial"}</th>}
            <th className="text-right max-md:hidden">
              {board.isPuzzle ? "Games · faults" : "Won · drawn · lost"}
            </th>
            <th className="max-md:hidden">Bot</th>
            <th className="w-0 max-sm:hidden">Replays</th>
          </tr>
        </thead>
        <tbody>
          {boss && <Row {...shared} row={boss} rank={null} />}
          {entries.map((row) => (
            <Row
              key={row.submissionId}
              {...shared}
              row={row}
              rank={row.rank}
              isMine={isMine(row)}
            />
          ))}
        </tbody>
        {me && !entries.some(isMine) && (
          <tfoot className="border-t-4 border-double border-edge">
            <Row {...shared} row={me} rank={me.rank} isMine />
          </tfoot>
        )}
      </table>
    </div>
  );
}

interface RowProps {
  ladder: LadderOverview;
  gate: GateView | null;
  row: BoardRow & Partial<Pick<RankedRow, "likelyRanks" | "isOutOfCompetition">>;
  /** Null for the boss. */
  rank: number | null;
  isMine?: boolean;
}

async function Row({ ladder, gate, row, rank, isMine }: RowProps): Promise<ReactElement> {
  const { player, playerId, submissionId, version } = row;
  const isBoss = rank === null;
  const tally = isPuzzle(ladder) ? [row.matches, row.losses] : [row.wins, row.draws, row.losses];
  return (
    <tr
      id={isMine ? "me" : undefined}
      data-theme={isBoss ? "dark" : undefined}
      className={classes(
        "scroll-mt-40",
        isMine && "bg-sun-soft",
        isBoss && "border-line bg-well text-ink",
      )}
    >
      <td className="text-xl font-extrabold whitespace-nowrap">
        {isBoss ? <Crown size={22} className="text-sun" /> : rank}
        {row.likelyRanks && <LikelyRanks {...row.likelyRanks} />}
      </td>
      <th scope="row" className="space-x-2">
        <PlayerLink player={{ id: playerId, name: player }} />
        {isBoss && <Tag tone="sun">Boss</Tag>}
        {row.isHouse && !isBoss && <HouseTag ladder={ladder} playerId={playerId} />}
        {row.isOutOfCompetition && <Tag>Out of competition</Tag>}
        {isMine && <Tag tone="sun">You</Tag>}
      </th>
      <Rating row={row} isProvisional={row.isProvisional && !isBoss} isMean={isPuzzle(ladder)} />
      {gate && (
        <td className="text-right font-mono text-sm whitespace-nowrap">{gateScore(gate, row)}</td>
      )}
      <td className="text-right font-mono text-sm text-muted max-md:hidden">
        {tally.map(formatNumber).join(" · ")}
      </td>
      <td className="text-sm whitespace-nowrap max-md:hidden">
        <Link
          href={`/submissions/${submissionId}`}
          className="text-muted hover:text-accent hover:underline"
        >
          {await languageOfBot(row)}, v{version}
        </Link>
      </td>
      <td className="py-0 text-center max-sm:hidden">
        <Link
          href={gamePath(ladder, "/matches", { submission: submissionId })}
          aria-label={`Replays of ${player}`}
          className="icon-button align-middle"
        >
          <Play size={15} fill="currentColor" />
        </Link>
      </td>
    </tr>
  );
}

function Rating({
  row,
  isProvisional,
  isMean,
}: {
  row: BoardRow;
  isProvisional: boolean;
  isMean: boolean;
}): ReactElement {
  return (
    <td className={classes("text-right font-mono", isProvisional ? "text-muted" : "font-bold")}>
      {formatRating({ ...row, isProvisional }, isMean ? 3 : 1)}
      {isProvisional && <span className="sr-only"> provisional</span>}
    </td>
  );
}

function HouseTag({
  ladder,
  playerId,
}: {
  ladder: LadderOverview;
  playerId: number;
}): ReactElement {
  const isChampion = ladder.leagues.some(({ champion }) => champion?.id === playerId);
  return isChampion ? <Tag tone="sun">House champion</Tag> : <Tag>House bot</Tag>;
}

function LikelyRanks({ low, high }: { low: number; high: number }): ReactElement | null {
  if (low === high) return null;
  return (
    <span className="font-mono text-xs font-normal text-muted max-sm:block sm:ml-2">
      <span className="sr-only"> likely </span>
      {low}–{high}
    </span>
  );
}

function gateScore(gate: GateView, { gate: score }: BoardRow): string {
  if (!score) return "";
  return gate.kind === "duel" ? `${score.wins}–${score.losses}` : `${score.wins}/${gate.games}`;
}
