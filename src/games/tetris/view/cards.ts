import { type Point, seatStyle } from "@/engine";
import { DANGER_HEIGHT, RECENT_PIECES, type WellFrame } from "../frame";
import { HEIGHT } from "../stack";
import { CARD_WIDTH, type Site } from "./layout";
import { shownWell, type WellScene } from "./motion";
import { ALARM, drawText, fillRounded, GLASS, MUTED, paintPiece } from "./paint";
import { figure } from "./words";

const MIDDLE = CARD_WIDTH / 2;
const MARGIN = 13;
const INNER_WIDTH = CARD_WIDTH - 2 * MARGIN;

/** One bot's figures: its rows, its height sum, and the piece in hand. */
export function drawCards(
  context: CanvasRenderingContext2D,
  scene: WellScene,
  { cards }: Site,
  target: number,
): void {
  const well = shownWell(scene);
  const { colour } = seatStyle(scene.seat);
  drawCard(context, cards.rows, 134, "ROWS", () => drawRows(context, well, target, colour));
  drawCard(context, cards.height, 192, "HEIGHT SUM", () => drawHeights(context, well, colour));
  drawCard(context, cards.piece, 126, "PIECES", () => drawPieces(context, scene));
}

function drawCard(
  context: CanvasRenderingContext2D,
  corner: Point,
  height: number,
  title: string,
  drawBody: () => void,
): void {
  context.save();
  context.translate(corner.x, corner.y);
  fillRounded(context, { x: 0, y: 0, width: CARD_WIDTH, height }, 12, `${GLASS}e6`);
  drawText(
    context,
    title,
    { x: MIDDLE, y: 23 },
    { size: 17, colour: MUTED, maxWidth: INNER_WIDTH },
  );
  drawBody();
  context.restore();
}

function drawFigure(context: CanvasRenderingContext2D, value: number, size: number): void {
  drawText(
    context,
    figure(value),
    { x: MIDDLE, y: 59 },
    { size, weight: 800, maxWidth: INNER_WIDTH },
  );
}

function drawRows(
  context: CanvasRenderingContext2D,
  { rows }: WellFrame,
  target: number,
  colour: string,
): void {
  drawFigure(context, rows, 42);
  drawText(
    context,
    `of ${figure(target)}`,
    { x: MIDDLE, y: 93 },
    { size: 18, colour: MUTED, weight: 500 },
  );
  const bar = { x: MARGIN, y: 112, width: INNER_WIDTH, height: 8 };
  fillRounded(context, bar, 4, "#ffffff1f");
  fillRounded(context, { ...bar, width: (INNER_WIDTH * rows) / target }, 4, colour);
}

/** Under the sum, a chart of its latest terms, on a scale up to the top of the well. */
function drawHeights(context: CanvasRenderingContext2D, well: WellFrame, colour: string): void {
  drawFigure(context, well.heightSum, 32);
  const chart = { x: MARGIN, y: 88, width: INNER_WIDTH, height: 90 };
  fillRounded(context, chart, 4, "#ffffff0f");
  const step = chart.width / RECENT_PIECES;
  for (const [index, height] of well.recentHeights.entries()) {
    const length = (chart.height * height) / HEIGHT;
    context.fillStyle = height >= DANGER_HEIGHT ? ALARM : colour;
    context.fillRect(
      chart.x + index * step + 0.5,
      chart.y + chart.height - length,
      step - 1,
      length,
    );
  }
}

/** Under the count, the piece and the position that the bot was just given. */
function drawPieces(context: CanvasRenderingContext2D, scene: WellScene): void {
  drawFigure(context, shownWell(scene).pieces, 32);
  const { dealt, before } = scene;
  if (!dealt || before.ending) return;
  paintPiece(context, dealt, { centre: { x: 38, y: 99 }, scale: 0.42 });
  drawText(context, `${dealt.letter} at ${dealt.column + 1}`, { x: 96, y: 100 }, { size: 19 });
}
