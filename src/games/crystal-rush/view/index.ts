import type { GameView, Scene } from "@/engine";
import type { Frame } from "../frame";
import { drawCover } from "./cover";
import { drawCrews, drawMessages } from "./crews";
import { drawEffects } from "./effects";
import { drawGround } from "./ground";
import { drawHover } from "./hover";
import { type KnownFrame, knownTo } from "./knowledge";
import { BOARD } from "./layout";
import type { Context } from "./paint";
import { drawSupplies } from "./supplies";
import { drawTerrain } from "./terrain";
import { describe, inspect } from "./words";

/** From the bottom up. */
const LAYERS: readonly ((context: Context, scene: Scene<KnownFrame>) => void)[] = [
  drawTerrain,
  drawGround,
  drawSupplies,
  drawHover,
  drawCrews,
  drawEffects,
  drawMessages,
];

export const view: GameView<Frame> = {
  ...BOARD,
  turnMs: 500,
  scoreUnit: "ore",
  isWonOnScore: true,
  hasHiddenInformation: true,
  draw(context, scene) {
    const known = knownScene(scene);
    context.save();
    context.lineJoin = "round";
    for (const drawLayer of LAYERS) drawLayer(context, known);
    context.restore();
  },
  drawCover,
  describe: (scene) => describe(knownScene(scene)),
  inspect: (scene, point) => inspect(knownScene(scene), point),
};

/** Secrets are taken out here, once, so that no layer can give one away. */
function knownScene(scene: Scene<Frame>): Scene<KnownFrame> {
  const { previous, frame, perspective } = scene;
  return { ...scene, previous: knownTo(perspective, previous), frame: knownTo(perspective, frame) };
}
