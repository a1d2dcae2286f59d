import { font, INK, NIGHT, traceSeatShape } from "./drawing";
import { maxBy, minBy, range } from "./lists";
import { MOST_SEATS } from "./manifest";
import { Random } from "./random";
import { COVER_SIZE } from "./view";

type Context = CanvasRenderingContext2D;

const MARGIN = 36;
const LARGEST_TITLE = 60;
const LONGEST_SINGLE_LINE = 16;

/** Paints a cover at `COVER_SIZE` for a game that has none. The id picks colours and pattern. */
export function drawPlainCover(context: Context, { id, name }: { id: string; name: string }): void {
  const { width, height } = COVER_SIZE;
  const random = new Random(seedOf(id));
  const hue = random.int(360);
  context.save();
  context.fillStyle = `hsl(${hue} 45% 13%)`;
  context.fillRect(0, 0, width, height);
  drawTiles(context, random, hue);
  const dusk = context.createLinearGradient(width * 0.55, 0, width * 0.35, height);
  dusk.addColorStop(0.1, `${NIGHT}00`);
  dusk.addColorStop(0.85, `${NIGHT}eb`);
  context.fillStyle = dusk;
  context.fillRect(0, 0, width, height);
  drawTitle(context, name);
  context.restore();
}

function seedOf(id: string): number {
  let seed = 0;
  for (const letter of id) seed = new Random(seed + letter.charCodeAt(0)).bits(32);
  return seed;
}

/** A tilted board, with pieces of two sides on some of its squares. */
function drawTiles(context: Context, random: Random, hue: number): void {
  const side = 58 + random.int(26);
  const sides = [hue + 20, hue + 130 + random.int(100)].map((tone) => ({
    colour: `hsl(${tone} 88% 66%)`,
    shape: random.int(MOST_SEATS),
  }));
  const steps = range(15).map((step) => (step - 7) * side);
  context.save();
  context.translate(COVER_SIZE.width / 2, COVER_SIZE.height / 2);
  context.rotate(random.pick([-1, 1]) * (0.12 + random.float() * 0.3));
  for (const [x, y] of steps.flatMap((x) => steps.map((y) => [x, y] as const))) {
    context.beginPath();
    context.roundRect(x + 3, y + 3, side - 6, side - 6, side / 6);
    context.fillStyle = `hsl(${hue} 42% ${19 + random.int(11)}%)`;
    context.fill();
    if (random.float() > 0.36) continue;
    const { colour, shape } = random.pick(sides);
    traceSeatShape(context, shape, { x: x + side / 2, y: y + side / 2 }, side / 4);
    context.fillStyle = colour;
    context.fill();
  }
  context.restore();
}

function drawTitle(context: Context, name: string): void {
  const lines = linesOf(name);
  const room = COVER_SIZE.width - 2 * MARGIN;
  context.font = font(LARGEST_TITLE, 800);
  const widths = lines.map((line) => context.measureText(line).width);
  const size = LARGEST_TITLE * Math.min(1, room / (maxBy(widths, (width) => width) || 1));
  context.font = font(size, 800);
  context.fillStyle = INK;
  context.shadowColor = NIGHT;
  context.shadowBlur = 16;
  for (const [index, line] of lines.toReversed().entries()) {
    context.fillText(line, MARGIN, COVER_SIZE.height - MARGIN - index * size * 1.1);
  }
}

/** A long name breaks at the space nearest to its middle. */
function linesOf(name: string): string[] {
  const spaces = range(name.length).filter((index) => name[index] === " ");
  const middle = minBy(spaces, (index) => Math.abs(index - name.length / 2));
  if (middle === undefined || name.length <= LONGEST_SINGLE_LINE) return [name];
  return [name.slice(0, middle), name.slice(middle + 1)];
}
