import { font, NIGHT } from "../drawing";
import { drawPlainCover } from "../plain-cover";
import { type MatchRecord, scoreWordsOf } from "../record";
import { withNames } from "../seat-names";
import type { GameView, Scene } from "../view";
import { boardSizeFor, MARGIN, type Size } from "./camera";
import { PLAIN, PLAIN_BACKGROUND } from "./colours";
import { imageUrlsOf } from "./images";
import { prepareLettering } from "./lettering";
import { type Brush, paintHighlight, paintSprite } from "./paint";
import { LONGEST_WORDS } from "./shapes";
import { type RecordFrame, type Stage, shapeAt, stager } from "./stage";

type Context = CanvasRenderingContext2D;

export function recordView(
  id: string,
  { pack, steps }: MatchRecord,
  frames: readonly RecordFrame[],
): GameView<RecordFrame> {
  const board = boardSizeFor(frames.flatMap(({ picture }) => picture ?? []));
  const stageOf = stager(board);
  const pictures = steps.flatMap(({ draw }) => draw ?? []);
  const urls = imageUrlsOf(pack.hash, pictures);
  const firstDrawn = steps.findIndex(({ draw }) => draw);
  return {
    ...board,
    turnMs: pack.turnMs ?? 500,
    ...scoreWordsOf(pack),
    hasHiddenInformation: false,
    imageUrls: [...new Set(urls.values())],
    draw(context, scene) {
      context.fillStyle = NIGHT;
      context.fillRect(0, 0, board.width, board.height);
      const stage = stageOf(scene);
      if (stage) paintStage(context, stage, scene, (src) => scene.images?.get(urls.get(src) ?? ""));
      else if (firstDrawn > 0) paintNotice(context, board, `Drawn from turn ${firstDrawn} on`);
    },
    drawCover: (context) => drawPlainCover(context, { id, name: pack.name }),
    describe: ({ frame, names }) => withNames(frame.log, names),
    inspect(scene, point) {
      const stage = stageOf(scene);
      const shape = stage && shapeAt(stage, point);
      if (!shape) return [];
      return withNames(shape.tooltip || `$${shape.seat}`, scene.names, LONGEST_WORDS).split("\n");
    },
  };
}

function paintStage(
  context: Context,
  stage: Stage,
  { pointer }: Scene<RecordFrame>,
  imageOf: Brush["imageOf"],
): void {
  const { left, top, unit, width, height } = stage.camera;
  context.save();
  context.beginPath();
  context.rect(left - MARGIN, top - MARGIN, width / unit + 2 * MARGIN, height / unit + 2 * MARGIN);
  context.clip();
  context.translate(left, top);
  context.scale(1 / unit, 1 / unit);
  context.lineJoin = "round";
  context.lineCap = "round";
  prepareLettering(context);
  for (const sprite of stage.background) {
    paintSprite(context, sprite, { unit, imageOf, plain: PLAIN_BACKGROUND });
  }
  for (const sprite of stage.shapes) paintSprite(context, sprite, { unit, imageOf, plain: PLAIN });
  const hovered = pointer && shapeAt(stage, pointer);
  if (hovered) paintHighlight(context, hovered, unit);
  context.restore();
}

function paintNotice(context: Context, { width, height }: Size, text: string): void {
  context.font = font(36, 500);
  context.textAlign = "center";
  context.fillStyle = PLAIN.stroke;
  context.fillText(text, width / 2, height / 2);
}
