import { NextRequest } from "next/server";

/** Next always gives route handlers a `localhost` URL, which is wrong behind a proxy. */
export function publicRequest({ headers, method, nextUrl }: NextRequest, body?: Blob): NextRequest {
  const origin = `${headers.get("x-forwarded-proto")}://${headers.get("x-forwarded-host")}`;
  const url = new URL(nextUrl.pathname + nextUrl.search, origin);
  const request = new NextRequest(url, { method, headers, body });
  // It also renames 127.0.0.1 as `localhost`, which is another redirect address to a provider.
  return Object.defineProperty(request, "url", { value: url.href });
}
