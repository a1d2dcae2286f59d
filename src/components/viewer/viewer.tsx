"use client";

import { type ReactElement, useCallback, useMemo, useRef, useState } from "react";
import { Board } from "./board";
import { readBookmark, useBookmark } from "./bookmark";
import { Cabinet, NotReady } from "./cabinet";
import { Controls } from "./controls";
import { type Action, KeysDialog, useShortcuts } from "./keys";
import { MomentsPanel } from "./moments-panel";
import { PerspectiveSwitch } from "./perspective-switch";
import { ResultPanel } from "./result-panel";
import { Scoreboard } from "./scoreboard";
import { type Screening, sceneAt } from "./screening";
import { Timeline } from "./timeline";
import { TurnPanel } from "./turn-panel";
import { usePlayback } from "./use-playback";
import { useScreening } from "./use-screening";

export function MatchViewer({ matchId }: { matchId: number }): ReactElement {
  const loading = useScreening(matchId);
  if (loading.status !== "ready") return <NotReady loading={loading} />;
  return <Viewer screening={loading.screening} />;
}

function Viewer({ screening }: { screening: Screening }): ReactElement {
  const { game, reel, names, moments } = screening;
  const [playback, send] = usePlayback(reel, (autoplay) => ({
    ...readBookmark(game.id),
    autoplay,
  }));
  const { turn, progress, isPlaying, speed } = playback;
  const [perspective, setPerspective] = useState<number | null>(null);
  const cabinet = useRef<HTMLDivElement>(null);
  const keysDialog = useRef<HTMLDialogElement>(null);

  const perform = useCallback(
    (action: Action) => {
      if (action.kind === "help") keysDialog.current?.showModal();
      else if (action.kind === "full-screen") toggleFullScreen(cabinet.current);
      else send(action);
    },
    [send],
  );
  const caption = useMemo(
    () => captionAt(screening, turn, perspective),
    [screening, turn, perspective],
  );
  useShortcuts(perform);
  useBookmark(game.id, playback);

  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_19rem]">
      <div className="min-w-0 space-y-5">
        <Cabinet ref={cabinet} className="viewer-cabinet">
          <Scoreboard screening={screening} turn={turn} perspective={perspective} />
          <div className="grow content-center bg-well">
            <Board
              screening={screening}
              turn={turn}
              progress={progress}
              perspective={perspective}
            />
          </div>
          <div className="space-y-1 px-3 pb-3">
            <Timeline screening={screening} turn={turn} send={send} />
            <Controls
              reel={reel}
              turn={turn}
              isPlaying={isPlaying}
              speed={speed}
              perform={perform}
            />
          </div>
          {game.view.hasHiddenInformation && (
            <PerspectiveSwitch names={names} perspective={perspective} onChange={setPerspective} />
          )}
          <KeysDialog ref={keysDialog} />
        </Cabinet>

        {/* Read out only when paused, since no voice could keep up with a playing match. */}
        <p
          aria-live={isPlaying ? "off" : "polite"}
          className="min-h-20 text-sm text-muted wrap-anywhere sm:min-h-10"
        >
          {caption}
        </p>
        <MomentsPanel moments={moments} send={send} />
      </div>
      <div className="min-w-0 space-y-4">
        <ResultPanel screening={screening} send={send} />
        <TurnPanel screening={screening} turn={turn} />
      </div>
    </div>
  );
}

function captionAt(screening: Screening, turn: number, perspective: number | null): string {
  const happenings = screening.moments
    .filter((moment) => moment.turn === turn)
    .map(({ seat, text }) => (seat === null ? text : `${text}.`));
  return [screening.game.view.describe(sceneAt(screening, turn, perspective)), ...happenings].join(
    " ",
  );
}

function toggleFullScreen(element: HTMLElement | null): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void element?.requestFullscreen();
}
