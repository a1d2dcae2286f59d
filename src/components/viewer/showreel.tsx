"use client";

import { ArrowRight } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { LeagueName } from "../ui/league-badge";
import { Link } from "../ui/link";
import { Board } from "./board";
import { Cabinet, NotReady } from "./cabinet";
import { PlayButton } from "./controls";
import { hasEnded } from "./playback";
import { Scoreboard } from "./scoreboard";
import { headline, type Screening } from "./screening";
import { usePlayback } from "./use-playback";
import { useScreening } from "./use-screening";

const RESULT_SHOWN_MS = 3000;

/** A match that plays in a loop, with no controls but a pause. */
export function Showreel({ matchId }: { matchId: number }): ReactElement {
  const loading = useScreening(matchId);
  if (loading.status !== "ready") return <NotReady loading={loading} />;
  return <Loop matchId={matchId} screening={loading.screening} />;
}

function Loop({ matchId, screening }: { matchId: number; screening: Screening }): ReactElement {
  const { reel, game, replay } = screening;
  const [playback, send] = usePlayback(reel, (autoplay) => ({
    autoplay,
    speed: 1,
    // As a still picture, the middle of a match shows more than its start.
    turn: autoplay ? undefined : Math.floor(reel.lastTurn / 2),
  }));
  const { turn, progress, isPlaying } = playback;
  const isOver = hasEnded(reel, playback) && !isPlaying;

  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => send({ kind: "toggle" }), RESULT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [isOver, send]);

  return (
    <Cabinet className="[--board-height:25rem]">
      <Scoreboard screening={screening} turn={turn} perspective={null} />
      <div className="bg-well">
        <Board screening={screening} turn={turn} progress={progress} perspective={null} />
      </div>
      <div className="h-1 bg-sun" style={{ width: `${(turn / reel.lastTurn) * 100}%` }} />
      <div className="flex items-center gap-3 p-3 text-sm">
        <PlayButton isPlaying={isPlaying} onClick={() => send({ kind: "toggle" })} />
        <b className="truncate">{isOver ? headline(screening) : game.name}</b>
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
    </Cabinet>
  );
}
