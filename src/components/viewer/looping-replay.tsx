"use client";

import { ArrowRight } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { LeagueName } from "../ui/league-badge";
import { Link } from "../ui/link";
import { Board } from "./board";
import { BoardPanel, NotReady } from "./board-panel";
import { PlayButton } from "./controls";
import { hasEnded } from "./playback";
import { headline, type PreparedMatch } from "./prepared-match";
import { Scoreboard } from "./scoreboard";
import { usePlayback } from "./use-playback";
import { usePreparedMatch } from "./use-prepared-match";

const RESULT_SHOWN_MS = 3000;

/** A match that plays in a loop, with no controls but a pause. */
export function LoopingReplay({ matchId }: { matchId: number }): ReactElement {
  const loading = usePreparedMatch(matchId);
  if (loading.status !== "ready") return <NotReady loading={loading} />;
  return <Loop matchId={matchId} match={loading.match} />;
}

function Loop({ matchId, match }: { matchId: number; match: PreparedMatch }): ReactElement {
  const { outline, game, replay } = match;
  const [playback, send, hold] = usePlayback(outline, (autoplay) => ({
    autoplay,
    speed: 1,
    // As a still picture, the middle of a match shows more than its start.
    turn: autoplay ? undefined : Math.floor(outline.lastTurn / 2),
  }));
  const { turn, progress, isPlaying } = playback;
  const isOver = hasEnded(outline, playback) && !isPlaying;

  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => send({ kind: "toggle" }), RESULT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isOver, send]);

  return (
    <BoardPanel className="[--board-height:25rem]">
      <Scoreboard match={match} turn={turn} perspective={null} />
      <div className="bg-well">
        <Board match={match} turn={turn} progress={progress} perspective={null} onLoading={hold} />
      </div>
      <div className="h-1 bg-sun" style={{ width: `${(turn / outline.lastTurn) * 100}%` }} />
      <div className="flex items-center gap-3 p-3 text-sm">
        <PlayButton isPlaying={isPlaying} onClick={() => send({ kind: "toggle" })} />
        <b className="truncate">{isOver ? headline(match) : game.name}</b>
        <span className="flex text-muted max-sm:hidden">
          <LeagueName league={replay.league} />
        </span>
        <Link
          href={`/matches/${matchId}`}
          className="link ml-auto flex shrink-0 items-center gap-1"
        >
          Open replay <ArrowRight size={16} />
        </Link>
      </div>
    </BoardPanel>
  );
}
