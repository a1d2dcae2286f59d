import { NextRequest } from "next/server";
import { authHandlers } from "@/api/auth";
import { readBody, SMALL_BODY_BYTES } from "@/api/body";

/** Next always gives route handlers a `localhost` URL, which is wrong behind a proxy. */
function publicUrl({ headers, nextUrl }: NextRequest): URL {
  const origin = `${headers.get("x-forwarded-proto")}://${headers.get("x-forwarded-host")}`;
  return new URL(nextUrl.pathname + nextUrl.search, origin);
}

export function GET(request: NextRequest): Promise<Response> {
  return authHandlers.GET(new NextRequest(publicUrl(request), { headers: request.headers }));
}

export async function POST(request: NextRequest): Promise<Response> {
  const body = await readBody(request, SMALL_BODY_BYTES);
  if (!body) return Response.json({ message: "This request is over 64 KB." }, { status: 413 });
  const { headers, method } = request;
  return authHandlers.POST(new NextRequest(publicUrl(request), { method, headers, body }));
}
