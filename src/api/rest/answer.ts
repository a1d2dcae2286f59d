// trpc-to-openapi writes the document, but its adapter is not used: it has an error shape of its
// own, and it turns on coercion in schemas that the site shares, after which `true` is an id.
import { callTRPCProcedure, getTRPCErrorFromUnknown, TRPCError } from "@trpc/server";
import type { Logger } from "pino";
import { quote } from "@/engine";
import { explain } from "../errors";
import { jsonStream } from "../json-stream";
import { appRouter } from "../router";
import { type RequestContext, requireOrganiser, requirePlayer } from "../trpc";
import { openApiDocument } from "./document";
import { failureResponse } from "./failure";
import { type FileAnswer, fileResponse } from "./file";
import { inputOf } from "./input";
import { parametersOf, REST_ROOT, ROUTES, type Route } from "./routes";

const DOCUMENT_PATH = "/openapi.json";

/** The procedures whose answers can come to many megabytes. */
const HOLD_SOURCES = ["submissions.source", "accounts.exportData"];

/** Answers any request under the REST root. `identify` says who is asking, or throws. */
export async function answerRest(
  request: Request,
  log: Logger,
  identify: () => Promise<RequestContext>,
): Promise<Response> {
  try {
    return await dispatch(request, identify);
  } catch (thrown) {
    // A procedure has logged its own failure, and wrapped it.
    if (!(thrown instanceof TRPCError)) log.error({ err: thrown }, "A request failed");
    return failureResponse(explain(getTRPCErrorFromUnknown(thrown)));
  }
}

async function dispatch(
  request: Request,
  identify: () => Promise<RequestContext>,
): Promise<Response> {
  const url = new URL(request.url);
  const path = url.pathname.slice(REST_ROOT.length);
  const method = request.method === "HEAD" ? "GET" : request.method;
  if (path === DOCUMENT_PATH) {
    return method === "GET" ? Response.json(openApiDocument()) : wrongMethod(method, ["GET"]);
  }
  const atPath = ROUTES.filter((route) => parametersOf(route, path));
  if (atPath.length === 0) throw unknownRoute(url.pathname);
  const route = atPath.find((candidate) => candidate.method === method);
  const allowed = atPath.map((other) => other.method);
  if (!route) return wrongMethod(method, allowed);

  const ctx = await identify();
  requireAccess(route, ctx);
  const input = await inputOf(request, route, parametersOf(route, path) ?? {});
  const output: unknown = await callTRPCProcedure({
    router: appRouter,
    path: route.procedure,
    type: method === "GET" ? "query" : "mutation",
    ctx,
    getRawInput: async () => input,
    signal: request.signal,
    batchIndex: 0,
  });
  if (route.gives) return fileResponse(output as FileAnswer, request);
  if (!HOLD_SOURCES.includes(route.procedure))
    return Response.json(output === undefined ? {} : output);
  return new Response(jsonStream(output), { headers: { "content-type": "application/json" } });
}

/** The procedure checks this too, but only once a body that may be large has been read. */
function requireAccess({ access }: Route, { user }: RequestContext): void {
  if (access === "organiser") requireOrganiser(user);
  else if (access !== "visitor") requirePlayer(user);
}

function unknownRoute(path: string): TRPCError {
  const message = `There is no route ${quote(path)}. ${REST_ROOT}${DOCUMENT_PATH} lists them all.`;
  return new TRPCError({ code: "NOT_FOUND", message });
}

function wrongMethod(method: string, allowed: string[]): Response {
  const message = `This route takes ${allowed.join(" or ")}, not ${method}.`;
  const error = new TRPCError({ code: "METHOD_NOT_SUPPORTED", message });
  return failureResponse(error, { allow: allowed.join(", ") });
}
