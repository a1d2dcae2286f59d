import { LEAGUE_NAMES, quote, range } from "@/engine";
import type { BoardRow } from "@/server/ladder/boards";
import type { Leaderboard } from "@/server/queries/leaderboard";
import { counted, printable, styled, table } from "../terminal";

// The name comes last, where a script of any width or direction can't push the numbers aside.
const HEADINGS = ["Rank", "Rating", "Won", "Drawn", "Lost", "Language", "Player"];
const PUZZLE_HEADINGS = ["Rank", "Mean score", "Games", "Faults", "Language", "Player"];

export function describeBoards(boards: Leaderboard[], search?: string): string {
  const shown = boards.filter(({ total, boss }) => !search || total > 0 || boss);
  if (shown.length === 0) return `No name on this ladder holds ${quote(search ?? "")}.`;
  const headOf = (board: Leaderboard): string =>
    describeBoard({ ...board, pageCount: 1 }, search) +
    (board.pageCount > 1 ? `\nFor the rest, use --league ${board.league}.` : "");
  return shown.map(headOf).join("\n\n");
}

export function describeBoard(board: Leaderboard, search?: string): string {
  const { entries, boss, me, page, pageCount } = board;
  const isMeElsewhere = me && !entries.some(({ playerId }) => playerId === me.playerId);
  const ranked = [...entries, ...(isMeElsewhere ? [me] : [])].sort((a, b) => a.rank - b.rank);
  const rows = [
    ...(boss ? [cellsOf(board, "boss", boss)] : []),
    ...ranked.map((row) => cellsOf(board, String(row.rank), row)),
  ];
  const headings = board.isPuzzle ? PUZZLE_HEADINGS : HEADINGS;
  const figures = range(headings.length - 2);
  const lines = [
    heading(board, search),
    rows.length > 0 && table([headings.map((text) => styled("dim", text)), ...rows], figures),
    ranked.some(({ isProvisional }) => isProvisional) && "? marks a bot that is not yet ranked.",
    board.frozenAt && printable(`The board is frozen, as it stood at ${board.frozenAt}.`),
    page < pageCount && `For more, add --page ${page + 1}.`,
    page > pageCount && `There is no page ${page}. The last is ${pageCount}.`,
  ];
  return lines.filter(Boolean).join("\n");
}

function heading({ league, total, page, pageCount }: Leaderboard, search?: string): string {
  const found = search ? ` with ${quote(search)} in the name` : "";
  const pages = pageCount > 1 && page <= pageCount ? `, page ${page} of ${pageCount}` : "";
  return `${styled("bold", LEAGUE_NAMES[league])}: ${counted(total, "bot")}${found}${pages}`;
}

function cellsOf({ me, isPuzzle }: Leaderboard, rank: string, row: BoardRow): string[] {
  const isMine = row.playerId === me?.playerId;
  const tally = isPuzzle ? [row.matches, row.losses] : [row.wins, row.draws, row.losses];
  const name = printable(row.player).replace(/\s/g, " ");
  // Marks stand outside the name's column, so that no name can pass for one.
  const cells = [
    isMine ? `you ${rank}` : rank,
    `${row.rating.toFixed(isPuzzle ? 3 : 1)}${row.isProvisional && rank !== "boss" ? "?" : " "}`,
    ...tally.map(String),
    languageOf(row),
    name,
  ];
  return isMine ? cells.map((cell) => styled("bold", cell)) : cells;
}

function languageOf({ isHouse, isErased, language }: BoardRow): string {
  if (isErased) return "erased";
  return isHouse ? "house" : language;
}
