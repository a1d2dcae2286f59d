import { leaderboard } from "@/api/outputs/games";
import { rememberedGame } from "../init/project";
import { gameIdOf } from "../local/games";
import { connect } from "../remote/connection";
import { request } from "../remote/request";
import { describeBoard, describeBoards } from "./describe";
import type { LeaderboardFlags } from "./flags";

export async function showLeaderboard(
  named: string | undefined,
  flags: LeaderboardFlags,
): Promise<void> {
  const { league, ladder, search, page } = flags;
  const game = named ? await gameIdOf(named) : rememberedGame(".");
  const route = `games/${encodeURIComponent(game)}/leaderboard`;
  const query = { league, ladder, search, page };
  if (flags.all) {
    const boards = await request(connect(flags), `${route}s`, leaderboard.array(), { query });
    console.log(flags.json ? JSON.stringify(boards) : describeBoards(boards, search));
    return;
  }
  const board = await request(connect(flags), route, leaderboard, { query });
  console.log(flags.json ? JSON.stringify(board) : describeBoard(board, search));
}
