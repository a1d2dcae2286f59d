import { handleRest } from "@/api/http";

/** The first address of `PUT /api/v1/packs`, which scripts may still use. */
export function PUT(request: Request): Promise<Response> {
  const url = new URL(request.url);
  url.pathname = "/api/v1/packs";
  return handleRest(new Request(url, request));
}
