import type { NextRequest } from "next/server";
import { authHandlers } from "@/api/auth";
import { readBody, SMALL_BODY_BYTES } from "@/api/body";
import { publicRequest } from "../public-request";

export function GET(request: NextRequest): Promise<Response> {
  return authHandlers.GET(publicRequest(request));
}

export async function POST(request: NextRequest): Promise<Response> {
  const body = await readBody(request, SMALL_BODY_BYTES);
  if (!body) return Response.json({ message: "This request is over 64 KB." }, { status: 413 });
  return authHandlers.POST(publicRequest(request, body));
}
