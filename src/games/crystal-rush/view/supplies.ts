import { at, font, INK, type Scene, sum } from "@/engine";
import { ITEMS, SEATS } from "../constants";
import type { KnownFrame } from "./knowledge";
import { BOARD, MINE } from "./layout";
import { COLOURS, type Context, drawAt } from "./paint";
import { drawRobot, drawWreck } from "./robot-sprite";
import { drawCargo, drawCrystals } from "./sprites";

const PANEL_WIDTH = 410;
const ROBOT_SPACING = 28;
const ITEM_SPACING = 126;

/** The strip below the mine: each side's robots, and when it can next have a radar or a trap. */
export function drawSupplies(context: Context, scene: Scene<KnownFrame>): void {
  const { frame, perspective } = scene;
  const y = (MINE.top + MINE.height + BOARD.height) / 2;
  for (const seat of SEATS) {
    const left = MINE.left + 14 + seat * (MINE.width - PANEL_WIDTH);
    const crew = frame.robots.filter((robot) => robot.seat === seat);
    for (const [place, { isAlive }] of crew.entries()) {
      drawAt(context, { x: left + place * ROBOT_SPACING, y }, 0.7, () => {
        if (isAlive) drawRobot(context, { seat, cargo: "nothing", facing: 0 });
        else drawWreck(context, seat);
      });
    }
    if (perspective !== null && perspective !== seat) continue;
    for (const [place, item] of ITEMS.entries()) {
      const wait = at(frame.cooldowns, seat)[item];
      const x = left + (crew.length + 0.7) * ROBOT_SPACING + place * ITEM_SPACING;
      drawAt(context, { x, y }, 1, () => {
        context.globalAlpha = wait === 0 ? 1 : 0.55;
        drawCargo(context, item, seat);
        drawCaption(context, wait === 0 ? `${item} ready` : `${item} in ${wait}`, INK);
      });
    }
  }
  drawAt(context, { x: BOARD.width / 2 - 64, y }, 1, () => {
    const ore = sum(frame.ore.map((amount) => amount ?? 0));
    drawCrystals(context, 1);
    drawCaption(
      context,
      `${ore} ${perspective === null ? "in the ground" : "in sight"}`,
      COLOURS.crystal,
    );
  });
}

function drawCaption(context: Context, text: string, colour: string): void {
  context.font = font(14, 500);
  context.textAlign = "left";
  context.textBaseline = "middle";
  context.fillStyle = colour;
  context.fillText(text, 18, 1);
}
