import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import type { Download } from "@/api/types";

export function jsonFile(fileName: string, value: unknown): Download {
  return { fileName, mediaType: "application/json", text: JSON.stringify(value) };
}

/** Answers with a file to save, or with the API's reason for refusing it. */
export async function serveDownload(make: () => Promise<Download>): Promise<Response> {
  try {
    const { fileName, mediaType, text } = await make();
    const headers = {
      "content-type": `${mediaType}; charset=utf-8`,
      "content-disposition": `attachment; filename="${fileName}"`,
      "cache-control": "no-store",
    };
    return new Response(text, { headers });
  } catch (error) {
    if (!(error instanceof TRPCError)) throw error;
    return new Response(error.message, { status: getHTTPStatusCodeFromError(error) });
  }
}
