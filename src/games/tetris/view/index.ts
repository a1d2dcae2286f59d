import { at, type GameView, INK, type Scene } from "@/engine";
import type { Frame } from "../frame";
import { drawCards } from "./cards";
import { drawCity } from "./city";
import { drawCover } from "./cover";
import { BOARD, cellAt, cellCorner, FLOOR, siteOf } from "./layout";
import { stepsAt } from "./motion";
import { outlineCell } from "./paint";
import { drawSigns } from "./signs";
import { drawWell } from "./well";
import { describe, inspect } from "./words";

export const view: GameView<Frame> = {
  ...BOARD,
  turnMs: 400,
  scoreUnit: "rows",
  oneScoreUnit: "row",
  hasHiddenInformation: false,
  draw,
  drawCover,
  describe,
  inspect,
};

function draw(context: CanvasRenderingContext2D, scene: Scene<Frame>): void {
  const { previous, frame, progress, pointer, names } = scene;
  const steps = stepsAt(progress);
  drawCity(context, BOARD, FLOOR);
  for (const [seat, after] of frame.wells.entries()) {
    const site = siteOf(seat, frame.wells.length);
    const wellScene = { seat, before: at(previous.wells, seat), after, dealt: frame.dealt, steps };
    drawCards(context, wellScene, site, frame.target);

    context.save();
    context.translate(site.left, 0);
    drawWell(context, wellScene);
    drawSigns(context, wellScene, at(names, seat));
    const hovered = pointer && cellAt(site, pointer);
    if (hovered) outlineCell(context, cellCorner(hovered.column, hovered.row), INK);
    context.restore();
  }
}
