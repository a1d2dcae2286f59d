import { TRPCError } from "@trpc/server";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { createOpenApiFetchHandler, generateOpenApiDocument } from "trpc-to-openapi";
import type { Reader } from "@/server/accounts/players";
import manifest from "../../package.json";
import { sessionReader } from "./auth";
import { LARGE_BODY_BYTES, readBody, SMALL_BODY_BYTES } from "./body";
import { addressOf, core } from "./bridge";
import { appRouter } from "./router";
import { type RequestContext, SIGN_IN_NEEDED } from "./trpc";

const REST_ROOT = "/api/v1";

interface Admitted {
  req: Request;
  /** Throws for a request that is turned away, so that each adapter words it as its own errors. */
  createContext(): RequestContext;
}

async function readerOf({ headers, method }: Request): Promise<Reader | null> {
  // A proxy in front may use another scheme for a password of its own.
  const bearer = /^Bearer\b(.*)$/i.exec(headers.get("authorization") ?? "");
  if (bearer) {
    const reader = core().readerOfToken(bearer[1]?.trim() ?? "");
    if (reader) return reader;
    throw new TRPCError({ code: "UNAUTHORIZED", message: "This API token is wrong or revoked." });
  }
  // Another site's page can make a browser post a form with our cookie, but it can't post JSON.
  const isJson = headers.get("content-type")?.startsWith("application/json");
  return method === "GET" || isJson ? sessionReader() : null;
}

async function boundedBody(request: Request, reader: Reader | null): Promise<Blob> {
  const body = await readBody(request, reader ? LARGE_BODY_BYTES : SMALL_BODY_BYTES);
  if (body) return body;
  if (!reader) throw new TRPCError({ code: "UNAUTHORIZED", message: SIGN_IN_NEEDED });
  throw new TRPCError({
    code: "PAYLOAD_TOO_LARGE",
    message: "A request holds at most 32 MB: a source is limited to 1 MB, and a zip to 20 MB.",
  });
}

/** Finds out who is asking, and reads no more of the body than they may send. */
async function admit(request: Request): Promise<Admitted> {
  const { url, method, headers, signal } = request;
  const withBody = (body: BodyInit | null): Request =>
    new Request(url, { method, headers, signal, body });
  const hasBody = method === "POST";
  try {
    const reader = await readerOf(request);
    const req = withBody(hasBody ? await boundedBody(request, reader) : null);
    return { req, createContext: () => ({ core: core(), reader, address: addressOf(headers) }) };
  } catch (error) {
    const createContext = (): never => {
      throw error;
    };
    return { req: withBody(hasBody ? "{}" : null), createContext };
  }
}

/** Answers depend on who asks, so no cache between us and them may keep one. */
const responseMeta = (): { headers: Record<string, string> } => ({
  headers: { "cache-control": "no-store" },
});

export async function handleTrpc(request: Request): Promise<Response> {
  const options = { endpoint: "/api/trpc", router: appRouter, allowBatching: false, responseMeta };
  return fetchRequestHandler({ ...options, ...(await admit(request)) });
}

export async function handleRest(request: Request): Promise<Response> {
  const options = { endpoint: REST_ROOT, router: appRouter, responseMeta } as const;
  const { req, createContext } = await admit(request);
  return createOpenApiFetchHandler({ ...options, req: await asRest(req), createContext });
}

/**
 * The adapter reads a POST's input from its body alone, but `?ladder=` must work on every route.
 * The body is JSON whatever its header says, since `curl -d` calls it a form.
 */
async function asRest(request: Request): Promise<Request> {
  if (request.method !== "POST") return request;
  const ladder = new URL(request.url).searchParams.get("ladder");
  const text = await request.text();
  const body = ladder === null ? text : withField(text, { ladder });
  const headers = { "content-type": "application/json" };
  return new Request(request.url, { method: "POST", headers, body });
}

function withField(json: string, field: object): string {
  try {
    return JSON.stringify({ ...JSON.parse(json), ...field });
  } catch {
    // The adapter will report it.
    return json;
  }
}

export function openApiDocument(): object {
  return generateOpenApiDocument(appRouter, {
    title: "botladder",
    description: manifest.description,
    version: manifest.version,
    baseUrl: REST_ROOT,
  });
}
