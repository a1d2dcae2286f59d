import { TRPCError } from "@trpc/server";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import type { User } from "@/server/accounts/players";
import { sessionIdentity } from "./auth";
import { jsonText } from "./body";
import { addressOf, core } from "./bridge";
import { answerRest } from "./rest/answer";
import { appRouter } from "./router";
import type { Identity, RequestContext } from "./trpc";

interface Admitted {
  req: Request;
  /** Throws for a request that is turned away, so that tRPC words it as its own errors. */
  createContext(): RequestContext;
}

const VISITOR: Identity = { user: null, identify: () => null };

async function identityOf({ headers, method }: Request): Promise<Identity> {
  // A proxy in front may use another scheme for a password of its own.
  const bearer = /^Bearer\b(.*)$/i.exec(headers.get("authorization") ?? "");
  if (bearer) {
    const identify = (): User | null => core().userOfToken(bearer[1]?.trim() ?? "");
    const user = identify();
    if (user) return { user, identify };
    throw new TRPCError({ code: "UNAUTHORIZED", message: "This API token is wrong or revoked." });
  }
  // Another site's page can make a browser post a form with our cookie, but it can't post JSON.
  // Nor can it use PUT.
  const isJson = headers.get("content-type")?.startsWith("application/json");
  return method === "GET" || method === "PUT" || isJson ? sessionIdentity(headers) : VISITOR;
}

async function contextOf(request: Request): Promise<RequestContext> {
  return { core: core(), ...(await identityOf(request)), address: addressOf(request.headers) };
}

/** Finds out who is asking, and reads no more of the body than they may send. */
async function admit(request: Request): Promise<Admitted> {
  const { url, method, headers, signal } = request;
  // tRPC asks the request for its text, which would be a waste to turn into bytes and back.
  const withText = (text: string): Request =>
    Object.assign(new Request(url, { method, headers, signal }), { text: async () => text });
  try {
    const context = await contextOf(request);
    const text = method === "POST" ? await jsonText(request, context.user !== null) : "";
    return { req: withText(text), createContext: () => context };
  } catch (error) {
    const createContext = (): never => {
      throw error;
    };
    return { req: withText("{}"), createContext };
  }
}

/** Answers depend on who asks, so no cache between us and them may keep one. */
const UNCACHED = { "cache-control": "no-store" };

export async function handleTrpc(request: Request): Promise<Response> {
  const options = { endpoint: "/api/trpc", router: appRouter, allowBatching: false };
  const responseMeta = (): { headers: typeof UNCACHED } => ({ headers: UNCACHED });
  return fetchRequestHandler({ ...options, responseMeta, ...(await admit(request)) });
}

export async function handleRest(request: Request): Promise<Response> {
  const response = await answerRest(request, core().log, () => contextOf(request));
  for (const [name, value] of Object.entries(UNCACHED)) response.headers.set(name, value);
  return response;
}
