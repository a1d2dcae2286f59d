import type { GameView, Scene } from "@/engine";
import type { Frame } from "../frame";
import { drawBases, drawHeroes, drawMessages, drawSpiders } from "./actors";
import { drawBackdrop } from "./backdrop";
import { drawCover } from "./cover";
import { HEIGHT, WIDTH } from "./layout";
import { drawFog, drawHover } from "./overlays";
import { drawPanel } from "./panel";
import { drawCasts, drawHits } from "./spells";
import { stageOf } from "./stage";
import { describe, inspect } from "./words";

export const view: GameView<Frame> = {
  width: WIDTH,
  height: HEIGHT,
  turnMs: 300,
  scoreUnit: "health",
  // A result is in health, in wild mana or 1 to 0, by how the match ended.
  resultUnit: "points",
  oneResultUnit: "point",
  hasHiddenInformation: true,
  draw,
  drawCover,
  describe,
  inspect,
};

function draw(context: CanvasRenderingContext2D, scene: Scene<Frame>): void {
  const { progress, pointer } = scene;
  const stage = stageOf(scene);
  drawBackdrop(context);
  drawFog(context, stage, scene);
  drawBases(context, scene);
  if (pointer) drawHover(context, stage, pointer);
  drawCasts(context, stage, scene);
  drawSpiders(context, stage, progress);
  drawHeroes(context, stage, progress);
  drawHits(context, stage, scene);
  drawPanel(context, scene);
  drawMessages(context, stage);
}
