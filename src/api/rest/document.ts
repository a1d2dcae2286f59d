import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { generateOpenApiDocument } from "trpc-to-openapi";
import type { oas31 } from "zod-openapi";
import manifest from "../../../package.json";
import { appRouter } from "../router";
import { FAILURES, failure } from "./failure";
import { REST_ROOT, ROUTES, type Route } from "./routes";

type Code = keyof typeof FAILURES;
type Document = ReturnType<typeof generateOpenApiDocument>;
type Operation = oas31.OperationObject;

const SECURITY_SCHEMES = {
  token: {
    type: "http",
    scheme: "bearer",
    description: "From POST /register, POST /login or the account page. It has its owner's role.",
  },
} as const;

const RETRY_AFTER = { description: "The seconds to wait.", schema: { type: "integer" } } as const;

const BINARY = { type: "string", format: "binary" } as const;

const ANY_ROUTE_FAILS: Code[] = ["BAD_REQUEST", "UNAUTHORIZED", "FORBIDDEN", "NOT_FOUND"];
const CHANGES_FAIL: Code[] = ["CONFLICT", "PAYLOAD_TOO_LARGE", "TOO_MANY_REQUESTS"];

function failureResponses({ method }: Route): object {
  const content = { "application/json": { schema: { $ref: "#/components/schemas/Error" } } };
  const codes = method === "GET" ? ANY_ROUTE_FAILS : [...ANY_ROUTE_FAILS, ...CHANGES_FAIL];
  const likely = codes.map((code) => {
    const headers = code === "TOO_MANY_REQUESTS" ? { "Retry-After": RETRY_AFTER } : undefined;
    const status = getHTTPStatusCodeFromError(new TRPCError({ code }));
    return [status, { description: FAILURES[code], headers, content }];
  });
  return { ...Object.fromEntries(likely), default: { description: "Another failure.", content } };
}

function describeAccess(operation: Operation, { access }: Route): void {
  const roles = access === "organiser" ? ["organiser"] : [];
  // An empty requirement makes the token optional: with one, a public route may show more.
  operation.security = access === "visitor" ? [{}, { token: [] }] : [{ token: roles }];
  // Few viewers of a document show roles.
  if (access === "organiser") operation.description = "Only for organisers.";
}

function fileContent(mediaTypes: string[]): Record<string, { schema: typeof BINARY }> {
  return Object.fromEntries(mediaTypes.map((type) => [type, { schema: BINARY }]));
}

/** The library takes every body and every answer for JSON. */
function describeFiles(operation: Operation, { gives, takes, fields }: Route): void {
  if (gives) {
    operation.responses = { 200: { description: "A file to save.", content: fileContent(gives) } };
  }
  if (takes) {
    const { bytes, ...inQuery } = fields;
    const content = fileContent(["application/octet-stream"]);
    operation.requestBody = { description: bytes?.description, required: true, content };
    operation.parameters = Object.entries(inQuery).map(([name, schema]) => ({
      in: "query",
      name,
      explode: false,
      schema: schema as oas31.SchemaObject,
    }));
  }
}

function generate(): Document {
  const document = generateOpenApiDocument(appRouter, {
    title: "botladder",
    description: manifest.description,
    version: manifest.version,
    baseUrl: REST_ROOT,
    securitySchemes: SECURITY_SCHEMES,
    defs: { Error: failure },
  });
  const tags = new Set<string>();
  for (const route of ROUTES) {
    const method = route.method.toLowerCase() as Lowercase<Route["method"]>;
    const operation = document.paths?.[route.path]?.[method];
    if (!operation) throw new Error(`The document lacks ${route.method} ${route.path}`);
    describeAccess(operation, route);
    describeFiles(operation, route);
    operation.responses = { ...operation.responses, ...failureResponses(route) };
    for (const tag of operation.tags ?? []) tags.add(tag);
  }
  return { ...document, tags: [...tags].map((name) => ({ name })) };
}

let generated: Document | undefined;

export function openApiDocument(): Document {
  generated ??= generate();
  return generated;
}
