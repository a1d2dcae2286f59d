// Not in the engine's index: every house bot bundles that, and must not carry zod.
import { z } from "zod";
import { at } from "./lists";
import { type Parsed, quote } from "./parsed";

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  tuple: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "an object",
  record: "an object",
  string: "text",
};

const UNITS: Record<string, string> = { array: " entries", string: " characters" };

/** What a field must be. A schema's own `error` takes its place, and should begin alike. */
function demandOf(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be one of: ${issue.values.join(", ")}`;
    case "invalid_union":
      return "options" in issue
        ? `must be one of: ${[issue.options].flat().join(", ")}`
        : undefined;
    case "too_big":
      return boundOf(issue, `${issue.inclusive ? "at most" : "under"} ${issue.maximum}`);
    case "too_small":
      return boundOf(issue, `${issue.inclusive ? "at least" : "over"} ${issue.minimum}`);
    default:
      return undefined;
  }
}

function boundOf({ origin }: { origin: string }, bound: string): string {
  const unit = UNITS[origin];
  return unit ? `must have ${bound}${unit}` : `must be ${bound}`;
}

function describeIssue({ path, message, input, code }: z.core.$ZodIssue): string {
  const field = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  const subject = path.length > 0 ? `"${field.join("").replace(/^\./, "")}"` : "it";
  if (input === undefined && code !== "custom") return `${subject} is missing. It ${message}.`;
  const isPlain = input === null || (input !== undefined && typeof input !== "object");
  return `${subject} ${message}${isPlain ? `, not ${JSON.stringify(input).slice(0, 80)}` : ""}.`;
}

/** An object with no other fields. A misspelt one would otherwise be passed over in silence. */
export function onlyFields<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  const valid = Object.keys(shape).join(", ");
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `has the unknown field ${quote(at(issue.keys, 0))}. The fields are: ${valid}`
        : undefined,
  });
}

/** Holds JSON that a person wrote to a schema. A refusal names the field and its valid values. */
export function parseFields<Value>(schema: z.ZodType<Value>, json: unknown): Parsed<Value> {
  const { success, data, error } = schema.safeParse(json, { error: demandOf, reportInput: true });
  if (success) return { ok: true, value: data };
  return { ok: false, message: error.issues.slice(0, 3).map(describeIssue).join(" ") };
}
