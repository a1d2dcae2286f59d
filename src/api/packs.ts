// The two routes that carry a pack's own bytes, which tRPC's JSON is no good for.
import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { MAX_PACK_BYTES, megabytes } from "@/runner/reading/limits";
import { readBody } from "./body";
import { core } from "./bridge";
import { contextOf } from "./http";
import { appRouter } from "./router";
import { createCallerFactory } from "./trpc";

const ASSET_HEADERS = {
  "content-security-policy": "sandbox; default-src 'none'",
  // The address holds the hash of the pack's content.
  "cache-control": "private, max-age=86400",
};

export async function handlePackUpload(request: Request): Promise<Response> {
  try {
    const context = await contextOf(request);
    const query = new URL(request.url).searchParams;
    // Anyone else is refused by the procedure, with nothing read.
    const body = context.user?.isOrganiser ? await readBody(request, MAX_PACK_BYTES) : new Blob();
    if (!body) {
      const message = `A pack holds at most ${megabytes(MAX_PACK_BYTES)}.`;
      throw new TRPCError({ code: "PAYLOAD_TOO_LARGE", message });
    }
    const added = await createCallerFactory(appRouter)(context).console.addGame({
      name: query.get("name") ?? "pack.zip",
      bytes: new Uint8Array(await body.arrayBuffer()),
      seats: query.get("seats")?.split(",").map(Number),
    });
    return Response.json(added);
  } catch (error) {
    if (!(error instanceof TRPCError)) throw error;
    const { code, message } = error;
    return Response.json({ code, message }, { status: getHTTPStatusCodeFromError(error) });
  }
}

export async function handlePackAsset(
  { headers }: Request,
  hash: string,
  file: string,
): Promise<Response> {
  const origin = `${headers.get("x-forwarded-proto")}://${headers.get("x-forwarded-host")}`;
  const asset = await core().packAsset(hash, file, origin);
  if (!asset) return new Response("No pack has this file.", { status: 404 });
  return new Response(new Uint8Array(asset.content), {
    headers: { ...ASSET_HEADERS, ...asset.headers },
  });
}
