// Reads what a pack's referee prints. docs/referees.md describes the protocol.
import { z } from "zod";
import type { Parsed, Picture, RefereeMessage } from "@/engine";
import { parseFields } from "@/engine/field-errors";
import { pictureSchema, shapeSchema } from "@/engine/shapes/schema";
import { REFEREE_LIMITS as LIMITS } from "./limits";
import { readMap, type ToldMap } from "./map";

const LONGEST_SENTENCE = 500;

/** It may quote a bot, so a long one is cut and not refused: no answer may fail a match. */
const sentence = z.string().transform((text) => text.slice(0, LONGEST_SENTENCE));

/** Python's None and Java's null stand for a field that is left out. */
function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.nullish().transform((value) => value ?? undefined);
}

type Said = Omit<RefereeMessage, "ask" | "draw" | "map"> & {
  ask?: RefereeMessage["ask"];
  draw?: unknown;
  map?: unknown;
};

function schemaFor(seats: number): z.ZodType<Said> {
  const error = `must be a seat of this match, from 0 to ${seats - 1}`;
  const seat = z.int({ error }).min(0).lt(seats);
  const bySeat = (number: z.ZodNumber): z.ZodType<number[]> =>
    z.array(number).length(seats, `must have a number for each of the ${seats} seats`);
  const ask = z.object({
    seat,
    input: z.string(),
    lines: z.int().min(0).max(LIMITS.answerLines),
    limitMs: optional(z.number().positive().max(LIMITS.answerMs)),
  });
  const asksEachOnce = (asks: { seat: number }[]): boolean =>
    new Set(asks.map((each) => each.seat)).size === asks.length;
  return z.object({
    ask: optional(z.array(ask).refine(asksEachOnce, "must not name a seat twice")),
    end: optional(
      z.object({
        scores: bySeat(z.number()),
        ranks: optional(bySeat(z.int().min(1))),
        reason: optional(sentence),
      }),
    ),
    invalid: optional(z.array(z.object({ seat, expected: sentence }))),
    scores: optional(bySeat(z.number())),
    log: optional(z.string()),
    events: optional(z.array(z.object({ seat: seat.nullable().default(null), text: sentence }))),
    draw: z.unknown().optional(),
    map: z.unknown().optional(),
  });
}

const schemas = new Map<number, z.ZodType<Said>>();

const lenientShape = z.union(shapeSchema.options.map((kind) => kind.strip()));

const soundShapes = z
  .array(z.unknown())
  .transform((shapes) => shapes.flatMap((shape) => lenientShape.safeParse(shape).data ?? []));

const withSoundShapes = z
  .looseObject({ shapes: soundShapes, background: soundShapes.optional().catch(undefined) })
  .transform((picture): unknown => picture)
  .pipe(pictureSchema);

const drawing = z.object({ draw: pictureSchema });

function readPicture(draw: unknown): { draw?: Picture; drawingFlaw?: string } {
  if (draw === undefined || draw === null) return {};
  const plain = pictureSchema.safeParse(draw);
  if (plain.success) return { draw: plain.data };
  // Most pictures have no nulls, and are spared this copy.
  const withoutNulls = JSON.parse(JSON.stringify(draw), (_key, value) => value ?? undefined);
  const whole = parseFields(drawing, { draw: withoutNulls });
  if (whole.ok) return whole.value;
  return { draw: withSoundShapes.safeParse(withoutNulls).data, drawingFlaw: whole.message };
}

function mapOf(map: unknown): ToldMap {
  if (map === undefined || map === null) return {};
  if (typeof map !== "object" || Array.isArray(map)) return { mapFlaw: '"map" must be an object.' };
  return readMap(Object.entries(map).filter(([, value]) => value !== null));
}

/** A refusal follows "The referee". */
export function parseMessage(line: string, seats: number): Parsed<RefereeMessage> {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return refusal(
      "printed a line that is not JSON. Print debug text to stderr, and not to stdout.",
    );
  }
  const schema = schemas.get(seats) ?? schemaFor(seats);
  schemas.set(seats, schema);
  const parsed = parseFields(schema, json);
  if (!parsed.ok) return refusal(`broke the protocol: ${parsed.message}`);
  const { ask, draw, map, ...rest } = parsed.value;
  if (Boolean(ask) === Boolean(rest.end)) {
    return refusal('broke the protocol: a message has either "ask" or "end".');
  }
  return { ok: true, value: { ...rest, ask: ask ?? [], ...readPicture(draw), ...mapOf(map) } };
}

function refusal(message: string): Parsed<never> {
  return { ok: false, message };
}
