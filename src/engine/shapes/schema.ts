// Not in the engine's index: every house bot bundles that, and must not carry zod.
import { z } from "zod";
import { onlyFields } from "../field-errors";
import { MOST_SEATS } from "../manifest";
import { LONGEST_WORDS, type Picture, type Shape } from "./shapes";

const MOST_SHAPES = 5000;

const place = z.number().min(-1e6).max(1e6);
const length = z.number().min(0).max(1e6);
const colour = z.string().max(64).optional();
const words = z.string().max(LONGEST_WORDS);
const box = { x: place, y: place, width: length, height: length };

const look = {
  id: z.union([z.string().max(100), z.number()]).optional(),
  fill: colour,
  stroke: colour,
  strokeWidth: length.optional(),
  opacity: z.number().min(0).max(1).optional(),
  rotation: place.optional(),
  label: words.optional(),
  tooltip: words.optional(),
  seat: z.number().int().min(0).lt(MOST_SEATS).optional(),
};

function shapeOf<Kind extends Shape["kind"], Fields extends z.ZodRawShape>(
  kind: Kind,
  own: Fields,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Fields & typeof look, z.core.$strict> {
  return onlyFields({ kind: z.literal(kind), ...own, ...look });
}

export const shapeSchema = z.discriminatedUnion("kind", [
  shapeOf("rect", { ...box, radius: length.optional() }),
  shapeOf("circle", { x: place, y: place, radius: length }),
  shapeOf("line", { x1: place, y1: place, x2: place, y2: place }),
  shapeOf("polygon", { points: z.array(z.tuple([place, place])).max(1000) }),
  shapeOf("text", {
    x: place,
    y: place,
    text: words,
    size: length.optional(),
    align: z.enum(["left", "center", "right"]).optional(),
  }),
  shapeOf("image", { ...box, src: z.string().max(255) }),
]) satisfies z.ZodType<Shape>;

const shapes = z.array(shapeSchema).max(MOST_SHAPES);

export const pictureSchema = z.object({
  width: length.positive(),
  height: length.positive(),
  shapes,
  background: shapes.optional(),
}) satisfies z.ZodType<Picture>;
