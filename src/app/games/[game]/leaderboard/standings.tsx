import type { ReactElement } from "react";
import type { BoardRow, GateView, LadderOverview, Leaderboard, RankedRow } from "@/api/types";
import { botLanguages } from "@/app/lookups";
import { gamePath } from "@/components/addresses";
import { formatNumber, formatRating } from "@/components/format";
import { isPuzzle, LEAGUE_NAMES } from "@/engine";
import { type Line, type LineTag, StandingsTable } from "./standings-table";

type Row = BoardRow & Partial<Pick<RankedRow, "rank" | "likelyRanks" | "isOutOfCompetition">>;

interface Props {
  ladder: LadderOverview;
  board: Leaderboard;
}

export async function Standings({ ladder, board }: Props): Promise<ReactElement> {
  const { league, boss, entries, me } = board;
  const gate = ladder.leagues.find((open) => open.league === league)?.gate ?? null;
  const languageOf = await botLanguages();
  const isMine = (row: Row): boolean => row.submissionId === me?.submissionId;
  const toLine = (row: Row): Line => ({
    id: row.submissionId,
    playerId: row.playerId,
    player: row.player,
    ...placeOf(row),
    ...tagsOf(ladder, row, isMine(row)),
    ...ratingOf(ladder, row),
    ...(gate && { gate: gateScore(gate, row) }),
    tally: tallyOf(ladder, row),
    bot: `${languageOf(row)}, v${row.version}`,
  });
  return (
    <StandingsTable
      caption={`${LEAGUE_NAMES[league]} leaderboard`}
      isPuzzle={board.isPuzzle}
      gateKind={gate?.kind}
      matchesPath={gamePath(ladder, "/matches")}
      lines={[...(boss ? [boss] : []), ...entries].map(toLine)}
      ownLine={me && !entries.some(isMine) ? toLine(me) : undefined}
    />
  );
}

function placeOf({ rank, likelyRanks }: Row): Pick<Line, "rank" | "likely"> {
  if (!likelyRanks || likelyRanks.low === likelyRanks.high) return { rank };
  return { rank, likely: `${likelyRanks.low}–${likelyRanks.high}` };
}

function tagsOf(ladder: LadderOverview, row: Row, isMine: boolean): Pick<Line, "tags"> {
  const isChampion = ladder.leagues.some(({ champion }) => champion?.id === row.playerId);
  const tags: LineTag[] = [];
  if (!row.rank) tags.push("Boss");
  else if (row.isHouse) tags.push(isChampion ? "House champion" : "House bot");
  if (row.isOutOfCompetition) tags.push("Out of competition");
  if (isMine) tags.push("You");
  return tags.length > 0 ? { tags } : {};
}

function ratingOf(ladder: LadderOverview, row: Row): Pick<Line, "rating" | "isProvisional"> {
  const isProvisional = row.isProvisional && row.rank !== undefined;
  const rating = formatRating({ rating: row.rating, isProvisional }, isPuzzle(ladder) ? 3 : 1);
  return isProvisional ? { rating, isProvisional } : { rating };
}

function tallyOf(ladder: LadderOverview, { matches, wins, draws, losses }: Row): string {
  const counts = isPuzzle(ladder) ? [matches, losses] : [wins, draws, losses];
  return counts.map(formatNumber).join(" · ");
}

function gateScore(gate: GateView, { gate: score }: Row): string {
  if (!score) return "";
  return gate.kind === "duel" ? `${score.wins}–${score.losses}` : `${score.wins}/${gate.games}`;
}
