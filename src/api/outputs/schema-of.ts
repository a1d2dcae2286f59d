import type { z } from "zod";
import type { Core } from "@/server/core";

/** What one of the core's services gives. */
export type AnswerOf<Name extends keyof Core> = Core[Name] extends (...input: never) => infer Result
  ? Awaited<Result>
  : never;

/**
 * With every field required, at any depth, so that a missing optional one shows too. A field that
 * is always undefined only tells the members of a union apart, and is left out.
 */
type Whole<Type> = Type extends readonly unknown[]
  ? { [Index in keyof Type]: Whole<Type[Index]> }
  : Type extends object
    ? { [Key in keyof Type as Type[Key] extends undefined ? never : Key]-?: Whole<Type[Key]> }
    : Type;

type Covers<Given, View> = [View, Whole<View>, Whole<Given>] extends [
  Given,
  Whole<Given>,
  Whole<View>,
]
  ? unknown
  : "The schema and the core's type must have the same fields and values.";

/**
 * An output schema drops the fields that it does not name and refuses values that it does not
 * know, for pages as for REST. So each is declared through this, which compiles only while the
 * schema and the core's type are equal.
 */
export function schemaOf<View>(): <Schema extends z.ZodType<View, View>>(
  schema: Schema & Covers<z.output<Schema>, View>,
) => z.ZodType<View, View> {
  return (schema) => schema;
}
