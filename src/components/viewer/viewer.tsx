"use client";

import {
  type CSSProperties,
  type ReactElement,
  type ReactNode,
  useCallback,
  useMemo,
  useRef,
  useState,
} from "react";
import type { Replay } from "@/engine";
import { classes } from "../ui/classes";
import { Board } from "./board";
import { BoardPanel, NotReady } from "./board-panel";
import { Bookmark, readBookmark } from "./bookmark";
import { Caption } from "./caption";
import { Controls } from "./controls";
import { type Action, KeysDialog, useShortcuts } from "./keys";
import { PerspectiveSwitch } from "./perspective-switch";
import type { Command } from "./playback";
import type { MatchNotes, PreparedMatch } from "./prepared-match";
import { ResultPanel } from "./result-panel";
import { type OwnSeat, RetryPanel } from "./retry-panel";
import { Scoreboard } from "./scoreboard";
import { ShareBar } from "./share-bar";
import { StderrStrip } from "./stderr-block";
import { Timeline } from "./timeline";
import { LogStrip, logStripHeight } from "./turn-log";
import { TurnPanel } from "./turn-panel";
import { usePlayback } from "./use-playback";
import { usePreparedMatch } from "./use-prepared-match";
import { WholeMatchPanel } from "./whole-match-panel";

/** The board gets the height of the pane that holds it, less its controls and the stderr strip. */
const FITTED_TO_PANE =
  "not-[:fullscreen]:[--board-height:calc(100cqh-21rem-var(--switch)-var(--log))] lg:[--least-board-height:10rem]";

interface MatchProps {
  matchId: number;
  notes: MatchNotes;
  /** The user's own, the likeliest to need another try first. */
  ownSeats: OwnSeat[];
}

export function MatchViewer({ matchId, notes, ownSeats }: MatchProps): ReactElement {
  const loading = usePreparedMatch(matchId, notes);
  if (loading.status !== "ready") return <NotReady loading={loading} />;
  return (
    <Viewer match={loading.match} setting="address" matchId={matchId}>
      {ownSeats.length > 0 && <RetryPanel ownSeats={ownSeats} names={notes.names} />}
    </Viewer>
  );
}

/** A viewer within another page. Give it a `key`, so that another replay starts afresh. */
export function EmbeddedViewer({
  replay,
  ownSeat,
}: {
  replay: Replay;
  ownSeat: number;
}): ReactElement {
  const loading = usePreparedMatch(replay);
  if (loading.status !== "ready") return <NotReady loading={loading} />;
  return <Viewer match={loading.match} setting="embedded" ownSeat={ownSeat} />;
}

interface Props {
  match: PreparedMatch;
  /**
   * A replay with an `address` keeps its turn there, and a `file` has none. Both take the whole
   * page's keys. An `embedded` one has no address, and takes keys only while it has the focus.
   */
  setting: "address" | "file" | "embedded";
  matchId?: number;
  /** The seat whose stderr stands right under the board, as it must beside an editor. */
  ownSeat?: number;
  /** Stands under the events and charts. */
  children?: ReactNode;
}

export function Viewer({ match, setting, matchId, ownSeat, children }: Props): ReactElement {
  const hasAddress = setting === "address";
  const isEmbedded = setting === "embedded";
  const { game, outline, names } = match;
  const [playback, send, hold] = usePlayback(outline, (autoplay) => ({
    ...(hasAddress ? readBookmark(game.id) : {}),
    autoplay,
  }));
  const { turn, progress, isPlaying, speed } = playback;
  const [perspective, setPerspective] = useState<number | null>(null);
  const [isZoomed, setZoomed] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  const boardAndStderr = useRef<HTMLDivElement>(null);
  const boardPanel = useRef<HTMLDivElement>(null);
  const keysDialog = useRef<HTMLDialogElement>(null);

  const perform = useCallback(
    (action: Action) => {
      if (action.kind === "help") keysDialog.current?.showModal();
      else if (action.kind === "full-screen") toggleFullScreen(boardPanel.current);
      else if (action.kind === "zoom") setZoomed((was) => !was);
      else send(action);
    },
    [send],
  );
  // On a small screen, the panels that lead to a turn are far from the board.
  const sendFromAfar = useCallback(
    (command: Command) => {
      send(command);
      const wanted = isEmbedded ? boardAndStderr : boardPanel;
      if (command.kind === "show") wanted.current?.scrollIntoView({ block: "nearest" });
    },
    [send, isEmbedded],
  );
  const logHeight = useMemo(() => (match.hasPicture ? logStripHeight(match) : undefined), [match]);
  useShortcuts(perform, isEmbedded ? whole : undefined);

  return (
    <div ref={whole} tabIndex={-1} className="@container outline-none">
      {hasAddress && <Bookmark gameId={game.id} playback={playback} />}
      <div className="grid items-start gap-4 @4xl:grid-cols-[minmax(0,1fr)_19rem] @4xl:grid-rows-[auto_1fr] @4xl:gap-x-5">
        <div
          ref={boardAndStderr}
          className={classes("grid min-w-0 grid-cols-1", isEmbedded ? "gap-3" : "gap-5")}
        >
          <BoardPanel
            ref={boardPanel}
            style={{ "--log": logHeight } as CSSProperties}
            className={classes("viewer-board-panel", isEmbedded && FITTED_TO_PANE)}
          >
            <Scoreboard match={match} turn={turn} perspective={perspective} />
            <div className="grow content-center bg-well">
              <Board
                isZoomed={isZoomed}
                onLoading={hold}
                match={match}
                turn={turn}
                progress={progress}
                perspective={perspective}
              />
            </div>
            {logHeight && <LogStrip match={match} turn={turn} />}
            <div className="space-y-1 px-3 pb-3">
              <Timeline match={match} turn={turn} send={send} />
              <Controls
                outline={outline}
                turn={turn}
                isPlaying={isPlaying}
                speed={speed}
                isZoomed={match.hasPicture ? isZoomed : null}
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
          </BoardPanel>
          {ownSeat !== undefined && <StderrStrip match={match} turn={turn} seat={ownSeat} />}
          <Caption
            match={match}
            turn={turn}
            perspective={perspective}
            isPlaying={isPlaying}
            isEmbedded={isEmbedded}
          />
        </div>
        <div className="flex min-w-0 flex-col gap-4 @4xl:row-span-2">
          <ResultPanel match={match} send={sendFromAfar} />
          <TurnPanel match={match} turn={turn} ownSeat={ownSeat} />
        </div>
        <div className="min-w-0 space-y-4">
          <WholeMatchPanel match={match} turn={turn} send={sendFromAfar} />
          {children}
          <ShareBar match={match} matchId={matchId} linkedTurn={hasAddress ? turn : undefined} />
        </div>
      </div>
    </div>
  );
}

function toggleFullScreen(element: HTMLElement | null): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void element?.requestFullscreen();
}
