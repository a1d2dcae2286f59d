import { TRPCError } from "@trpc/server";
import type { OpenApiMethod } from "trpc-to-openapi";
import { z } from "zod";
import { quote } from "@/engine";
import { appRouter } from "../router";
import type { Access, Meta } from "../trpc";

export const REST_ROOT = "/api/v1";

export interface Route {
  method: OpenApiMethod;
  /** With `{name}` for each parameter. */
  path: string;
  /** As tRPC names it: `games.leaderboard`. */
  procedure: string;
  access?: Access;
  /** The input fields that are numbers, although a URL gives only text. */
  numbers: string[];
}

interface Declared {
  _def: { meta?: Meta; inputs: unknown[] };
}

function numbersOf(input: unknown): string[] {
  if (!(input instanceof z.ZodObject)) return [];
  const { properties = {} } = z.toJSONSchema(input, { io: "input" });
  return Object.entries(properties).flatMap(([name, field]) =>
    typeof field === "object" && field.type === "integer" ? name : [],
  );
}

// At run time tRPC keeps the procedures flat, by their dotted names, which its type does not say.
const procedures = appRouter._def.procedures as unknown as Record<string, Declared>;

export const ROUTES: Route[] = Object.entries(procedures).flatMap(([procedure, { _def }]) => {
  if (!_def.meta?.openapi) return [];
  const { method, path } = _def.meta.openapi;
  return { method, path, procedure, access: _def.meta.access, numbers: numbersOf(_def.inputs[0]) };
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
