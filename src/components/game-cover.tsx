"use client";

import Image from "next/image";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import type { LadderOverview } from "@/api/types";
import { COVER_SIZE } from "@/engine";
import { Canvas } from "./ui/canvas";
import { type CoverPainter, loadCover } from "./viewer/playbacks";

type Props = Pick<LadderOverview, "game" | "name" | "cover">;

export function GameCover({ game, name, cover }: Props): ReactElement {
  if (!cover) return <PaintedCover game={game} name={name} />;
  return <Image src={cover} alt="" {...COVER_SIZE} className="aspect-video w-full object-cover" />;
}

function PaintedCover({ game, name }: Omit<Props, "cover">): ReactElement {
  const [painter, setPainter] = useState<CoverPainter>();
  useEffect(() => {
    let isWanted = true;
    void loadCover({ id: game, name }).then((loaded) => isWanted && setPainter(() => loaded));
    return () => {
      isWanted = false;
    };
  }, [game, name]);
  const paint = useCallback((context: CanvasRenderingContext2D) => painter?.(context), [painter]);
  return <Canvas aria-hidden="true" size={COVER_SIZE} paint={paint} className="bg-well" />;
}
