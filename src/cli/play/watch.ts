import { setTimeout as sleep } from "node:timers/promises";
import { type Playback, playThrough, type TerminalSize } from "@/engine";
import { bySeat, type LocalMatch } from "../local/match";

const HIDE_CURSOR = "\u001b[?25l";
const SHOW_CURSOR = "\u001b[?25h";
const CLEAR_TO_LINE_END = "\u001b[K";
const CLEAR_TO_SCREEN_END = "\u001b[J";
/** The caption, the result, and the line where the cursor rests. */
const ROWS_AROUND_BOARD = 3;

/** Draws a match turn by turn, each picture over the one before, and leaves the last standing. */
export async function watchMatch(
  game: Playback,
  match: LocalMatch,
  delayMs: number,
  signal: AbortSignal,
): Promise<void> {
  const { frames } = playThrough(game, match.replay);
  const players = bySeat(match).map(({ name, seat }) => `${seat + 1}: ${name}`);
  let rewind = "";
  process.stdout.write(HIDE_CURSOR);
  try {
    for (const [turn, frame] of frames.entries()) {
      const size = boardSize();
      const caption = [`Turn ${turn}`, ...players].join("   ").slice(0, size.columns);
      const board = game.view.drawText?.(frame, size) ?? "";
      const lines = [...board.replace(/\n$/, "").split("\n"), caption];
      const picture = lines.map((line) => `${line}${CLEAR_TO_LINE_END}\n`).join("");
      process.stdout.write(rewind + picture + CLEAR_TO_SCREEN_END);
      rewind = `\r\u001b[${lines.length}A`;
      await sleep(delayMs, undefined, { signal });
    }
  } finally {
    process.stdout.write(SHOW_CURSOR);
  }
}

function boardSize(): TerminalSize {
  // A terminal that tells no size reports 0. The last column stays free, as text there may wrap.
  const columns = (process.stdout.columns || 80) - 1;
  return { columns, rows: Math.max(1, (process.stdout.rows || 24) - ROWS_AROUND_BOARD) };
}
