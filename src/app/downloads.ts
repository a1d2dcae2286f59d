import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { redirect } from "next/navigation";
import { jsonStream } from "@/api/json-stream";
import type { Download } from "@/api/types";
import { withQuery } from "@/components/addresses";

type Attachment = Omit<Download, "text"> & { text: BodyInit };

export function jsonFile(fileName: string, value: unknown): Attachment {
  return { fileName, mediaType: "application/json", text: jsonStream(value) };
}

/**
 * Answers with a file to save. A script that is refused gets the API's reason. A person is taken
 * back to `page`, the one with the link, which shows how things stand.
 */
export async function serveDownload(
  request: Request,
  page: string,
  make: () => Promise<Attachment>,
): Promise<Response> {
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
    if (request.headers.get("accept")?.includes("text/html")) {
      const isSignedOut = error.code === "UNAUTHORIZED";
      redirect(isSignedOut ? withQuery("/sign-in", { next: page, download: 1 }) : page);
    }
    return new Response(error.message, { status: getHTTPStatusCodeFromError(error) });
  }
}
