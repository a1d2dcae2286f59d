import {
  at,
  drawSpeech,
  font,
  INK,
  lerp,
  type Point,
  type Scene,
  seatStyle,
  traceSeatShape,
} from "@/engine";
import type { Frame } from "../frame";
import { COLOURS, type Colour, opponentOf, SEATS, WALL } from "../tiles";
import { distance, MARGIN, PANEL_HEIGHT, traceHexagon, VIEW_HEIGHT, VIEW_WIDTH } from "./geometry";
import { drawChip } from "./paints";

const CHIP_RADIUS = 15;
const CHIP_PITCH = 38;
const BAR = { width: 220, height: 10, inset: 44 };
const FIRST_CHIP_INSET = 320;
const SPEECH_INSET = 900;
const TRACK = "#262c3b";

/** The panels mirror each other as the players do, so places are measured in from a seat's side. */
function placeIn(seat: number, inset: number, drop = 0): Point {
  return seat === 0
    ? { x: MARGIN + inset, y: VIEW_HEIGHT - PANEL_HEIGHT / 2 + drop }
    : { x: VIEW_WIDTH - MARGIN - inset, y: PANEL_HEIGHT / 2 + drop };
}

function chipCentre(seat: number, colour: Colour): Point {
  // The digits read from left to right in both panels.
  const place = seat === 0 ? colour - 1 : COLOURS.length - colour;
  return placeIn(seat, FIRST_CHIP_INSET + place * CHIP_PITCH, -7);
}

export function chipUnder(point: Point): { seat: number; colour: Colour } | undefined {
  const chips = SEATS.flatMap((seat) => COLOURS.map((colour) => ({ seat, colour })));
  return chips.find(
    ({ seat, colour }) => distance(chipCentre(seat, colour), point) <= CHIP_PITCH / 2,
  );
}

/** A player's share of the board, their choice of colours, and their message. */
export function drawPanel(
  context: CanvasRenderingContext2D,
  scene: Scene<Frame>,
  seat: number,
): void {
  drawShare(context, scene, seat);
  for (const colour of COLOURS) drawChoice(context, scene.frame, seat, colour);
  const text = at(scene.frame.messages, seat);
  const above = placeIn(seat, SPEECH_INSET, 14);
  if (text) drawSpeech(context, { text, seat, above, size: 17, boardWidth: VIEW_WIDTH });
}

function drawShare(context: CanvasRenderingContext2D, scene: Scene<Frame>, seat: number): void {
  const { previous, frame, progress, names } = scene;
  const cells = lerp(at(previous.scores, seat), at(frame.scores, seat), progress);
  const share = cells / frame.position.tiles.filter((tile) => tile !== WALL).length;
  context.fillStyle = seatStyle(seat).colour;
  traceSeatShape(context, seat, placeIn(seat, 16), 13);
  context.fill();

  const fillBar = (from: number, to: number, style: string): void => {
    const start = placeIn(seat, BAR.inset + from * BAR.width, 6);
    const end = placeIn(seat, BAR.inset + to * BAR.width);
    context.fillStyle = style;
    context.fillRect(start.x, start.y, end.x - start.x, BAR.height);
  };
  fillBar(0, 1, TRACK);
  fillBar(0, share, seatStyle(seat).colour);
  // Past this mark a player can lose only by a fault.
  fillBar(0.495, 0.505, INK);

  const { x, y } = placeIn(seat, BAR.inset, -9);
  context.font = font(18);
  context.textAlign = seat === 0 ? "left" : "right";
  context.textBaseline = "middle";
  context.fillText(names[seat] ?? "", x, y, BAR.width);
}

/** A legal colour shows its gain. The one held is ringed, and the opponent's is struck out. */
function drawChoice(
  context: CanvasRenderingContext2D,
  { position, gains }: Frame,
  seat: number,
  colour: Colour,
): void {
  const centre = chipCentre(seat, colour);
  const gain = at(gains, seat).get(colour);
  const isHeld = at(position.players, seat).colour === colour;
  context.globalAlpha = gain || isHeld ? 1 : 0.3;
  drawChip(context, colour, centre, CHIP_RADIUS);
  context.globalAlpha = 1;
  context.lineWidth = 2.5;

  if (gain) {
    context.font = font(14, 500);
    context.fillStyle = INK;
    context.fillText(`+${gain}`, centre.x, centre.y + CHIP_RADIUS + 12);
  } else if (isHeld) {
    context.strokeStyle = INK;
    traceHexagon(context, centre, CHIP_RADIUS + 4.5);
    context.stroke();
  } else if (at(position.players, opponentOf(seat)).colour === colour) {
    context.strokeStyle = seatStyle(opponentOf(seat)).colour;
    context.beginPath();
    context.moveTo(centre.x - 12, centre.y + 12);
    context.lineTo(centre.x + 12, centre.y - 12);
    context.stroke();
  }
}
