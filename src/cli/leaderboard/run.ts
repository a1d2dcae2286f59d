import { leaderboard } from "@/api/outputs/games";
import { rememberedGame } from "../init/project";
import { connect } from "../remote/connection";
import { request } from "../remote/request";
import { describeBoard, describeBoards } from "./describe";
import type { LeaderboardFlags } from "./flags";

export async function showLeaderboard(
  named: string | undefined,
  flags: LeaderboardFlags,
): Promise<void> {
  const { league, ladder, search, page } = flags;
  const route = `games/${encodeURIComponent(named ?? rememberedGame("."))}/leaderboard`;
  const query = { league, ladder, search, page };
  if (flags.all) {
    const boards = await request(connect(flags), `${route}s`, leaderboard.array(), { query });
    console.log(flags.json ? JSON.stringify(boards) : describeBoards(boards, search));
    return;
  }
  const board = await request(connect(flags), route, leaderboard, { query });
  console.log(flags.json ? JSON.stringify(board) : describeBoard(board, search));
}
