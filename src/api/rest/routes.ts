import { TRPCError } from "@trpc/server";
import type { OpenApiMethod } from "trpc-to-openapi";
import { z } from "zod";
import { quote } from "@/engine";
import { appRouter } from "../router";
import type { Access, Meta } from "../trpc";
import type { Files } from "./route";

export const REST_ROOT = "/api/v1";

export type FieldSchema = z.core.JSONSchema.JSONSchema;

export interface Route extends Files {
  method: OpenApiMethod;
  /** With `{name}` for each parameter. */
  path: string;
  /** As tRPC names it: `games.leaderboard`. */
  procedure: string;
  access?: Access;
  /** The fields of its input. */
  fields: Record<string, FieldSchema>;
}

interface Declared {
  _def: { meta?: Meta; inputs: unknown[] };
}

function fieldsOf(input: unknown): Route["fields"] {
  if (!(input instanceof z.ZodObject)) return {};
  const { properties } = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  return properties as Route["fields"];
}

// At run time tRPC keeps the procedures flat, by their dotted names, which its type does not say.
const procedures = appRouter._def.procedures as unknown as Record<string, Declared>;

export const ROUTES: Route[] = Object.entries(procedures).flatMap(([procedure, { _def }]) => {
  if (!_def.meta?.openapi) return [];
  const { openapi, access, gives, takes } = _def.meta;
  const { method, path } = openapi;
  return { method, path, procedure, access, gives, takes, fields: fieldsOf(_def.inputs[0]) };
});

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new TRPCError({ code: "BAD_REQUEST", message: `${quote(segment)} is badly escaped.` });
  }
}

/** The parameters that a path gives, if it is the route's. */
export function parametersOf(route: Route, path: string): Record<string, string> | undefined {
  const [wanted, given] = [route.path.split("/"), path.split("/")];
  if (wanted.length !== given.length) return undefined;
  const parameters: Record<string, string> = {};
  for (const [index, part] of wanted.entries()) {
    const segment = given[index] ?? "";
    if (part.startsWith("{")) parameters[part.slice(1, -1)] = decoded(segment);
    else if (part !== segment) return undefined;
  }
  return parameters;
}
