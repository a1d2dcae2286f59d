// Gathers a procedure's input from a request's path, query and body.
import { TRPCError } from "@trpc/server";
import { megabytes } from "@/runner/reading/limits";
import { jsonText, readBody } from "../body";
import type { Files } from "./route";
import type { FieldSchema, Route } from "./routes";

export async function inputOf(
  request: Request,
  route: Route,
  inPath: Record<string, string>,
): Promise<object> {
  const texts = { ...Object.fromEntries(new URL(request.url).searchParams), ...inPath };
  const inUrl = Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [name, fromText(text, route.fields[name])]),
  );
  if (route.takes) return { ...inUrl, bytes: await bodyBytes(request, route.takes) };
  return route.method === "POST" ? { ...(await bodyFields(request, route)), ...inUrl } : inUrl;
}

/** A URL gives only text. What is not of its field's type stays text, for the schema to refuse. */
function fromText(text: string, field: FieldSchema | undefined): unknown {
  if (field?.type === "integer" && /^-?\d+$/.test(text)) return Number(text);
  if (field?.type === "boolean" && /^(true|false)$/.test(text)) return text === "true";
  if (field?.type !== "array") return text;
  return text.split(",").map((item) => fromText(item.trim(), field.items as FieldSchema));
}

async function bodyBytes(
  request: Request,
  { what, mostBytes }: NonNullable<Files["takes"]>,
): Promise<Uint8Array> {
  const body = await readBody(request, mostBytes);
  if (body) return new Uint8Array(await body.arrayBuffer());
  const message = `${what} holds at most ${megabytes(mostBytes)}.`;
  throw new TRPCError({ code: "PAYLOAD_TOO_LARGE", message });
}

/** The body is JSON whatever its header says, since `curl -d` calls it a form. */
async function bodyFields(request: Request, { access }: Route): Promise<object> {
  const text = await jsonText(request, access !== "visitor");
  if (text.trim() === "") return {};
  const value = parseJson(text);
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw new TRPCError({ code: "BAD_REQUEST", message: "The body must be a JSON object." });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new TRPCError({ code: "BAD_REQUEST", message: `The body is not JSON: ${cause}` });
  }
}
