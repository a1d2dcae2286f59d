"use client";

import { type ReactElement, useCallback, useMemo, useRef, useState } from "react";
import type { Replay } from "@/engine";
import { Board } from "./board";
import { Bookmark, readBookmark } from "./bookmark";
import { Cabinet, NotReady } from "./cabinet";
import { Controls } from "./controls";
import { type Action, KeysDialog, useShortcuts } from "./keys";
import { MomentsPanel } from "./moments-panel";
import { PerspectiveSwitch } from "./perspective-switch";
import { ResultPanel } from "./result-panel";
import { Scoreboard } from "./scoreboard";
import { prepareScreening, type Screening, sceneAt } from "./screening";
import { Timeline } from "./timeline";
import { TurnPanel } from "./turn-panel";
import { usePlayback } from "./use-playback";
import { type Loading, useScreening } from "./use-screening";

export function MatchViewer({ matchId }: { matchId: number }): ReactElement {
  const loading = useScreening(matchId);
  if (loading.status !== "ready") return <NotReady loading={loading} />;
  return <Viewer screening={loading.screening} />;
}

/**
 * A viewer within another page. It leaves the address alone, takes keys only while it has the
 * focus, and lays itself out by its own width. Give it a `key`, so that another replay starts afresh.
 */
export function EmbeddedViewer({ replay }: { replay: Replay }): ReactElement {
  const loading = useMemo((): Loading => {
    try {
      return { status: "ready", screening: prepareScreening(replay) };
    } catch (error) {
      return { status: "failed", message: (error as Error).message };
    }
  }, [replay]);
  if (loading.status !== "ready") return <NotReady loading={loading} />;
  return <Viewer screening={loading.screening} isEmbedded />;
}

interface Props {
  screening: Screening;
  isEmbedded?: boolean;
}

function Viewer({ screening, isEmbedded = false }: Props): ReactElement {
  const { game, reel, names, moments } = screening;
  const [playback, send] = usePlayback(reel, (autoplay) => ({
    ...(isEmbedded ? {} : readBookmark(game.id)),
    autoplay,
  }));
  const { turn, progress, isPlaying, speed } = playback;
  const [perspective, setPerspective] = useState<number | null>(null);
  const whole = useRef<HTMLDivElement>(null);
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
  useShortcuts(perform, isEmbedded ? whole : undefined);

  return (
    <div ref={whole} tabIndex={-1} className="@container outline-none">
      {!isEmbedded && <Bookmark gameId={game.id} playback={playback} />}
      <div className="grid items-start gap-5 @4xl:grid-cols-[minmax(0,1fr)_19rem]">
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
              <PerspectiveSwitch
                names={names}
                perspective={perspective}
                onChange={setPerspective}
              />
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
