"use client";

import Image from "next/image";
import { type ReactElement, useCallback } from "react";
import type { LadderOverview } from "@/api/types";
import { COVER_SIZE } from "@/engine";
import { findGame } from "@/games";
import { Canvas } from "./ui/canvas";

export function GameCover({
  game,
  cover,
}: Pick<LadderOverview, "game" | "name" | "cover">): ReactElement {
  const paint = useCallback(
    (context: CanvasRenderingContext2D) => findGame(game)?.view.drawCover(context),
    [game],
  );
  if (cover)
    return (
      <Image src={cover} alt="" {...COVER_SIZE} className="aspect-video w-full object-cover" />
    );
  return <Canvas aria-hidden="true" size={COVER_SIZE} paint={paint} className="bg-well" />;
}
