"use client";

import { type ReactElement, useCallback } from "react";
import { COVER_SIZE } from "@/engine";
import { findGame } from "@/games";
import { Canvas } from "./ui/canvas";

export function GameCover({ game }: { game: string }): ReactElement {
  const paint = useCallback(
    (context: CanvasRenderingContext2D) => findGame(game)?.view.drawCover(context),
    [game],
  );
  return <Canvas aria-hidden="true" size={COVER_SIZE} paint={paint} className="bg-well" />;
}
