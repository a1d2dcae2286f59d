import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { generateOpenApiDocument } from "trpc-to-openapi";
import manifest from "../../../package.json";
import { appRouter } from "../router";
import { FAILURES, failure } from "./failure";
import { REST_ROOT, ROUTES, type Route } from "./routes";

type Code = keyof typeof FAILURES;
type Document = ReturnType<typeof generateOpenApiDocument>;

const SECURITY_SCHEMES = {
  token: { type: "http", scheme: "bearer", description: "From POST /register or POST /login." },
} as const;

const RETRY_AFTER = { description: "The seconds to wait.", schema: { type: "integer" } } as const;

const ANY_ROUTE_FAILS: Code[] = ["BAD_REQUEST", "UNAUTHORIZED", "FORBIDDEN", "NOT_FOUND"];
const CHANGES_FAIL: Code[] = ["CONFLICT", "PAYLOAD_TOO_LARGE", "TOO_MANY_REQUESTS"];

function failureResponses({ method }: Route): object {
  const content = { "application/json": { schema: { $ref: "#/components/schemas/Error" } } };
  const codes = method === "POST" ? [...ANY_ROUTE_FAILS, ...CHANGES_FAIL] : ANY_ROUTE_FAILS;
  const likely = codes.map((code) => {
    const headers = code === "TOO_MANY_REQUESTS" ? { "Retry-After": RETRY_AFTER } : undefined;
    const status = getHTTPStatusCodeFromError(new TRPCError({ code }));
    return [status, { description: FAILURES[code], headers, content }];
  });
  return { ...Object.fromEntries(likely), default: { description: "Another failure.", content } };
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
    // An empty requirement makes the token optional: with one, a public route may show more.
    operation.security = route.access === "visitor" ? [{}, { token: [] }] : [{ token: [] }];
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
