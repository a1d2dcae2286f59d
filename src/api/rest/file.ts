import { z } from "zod";

/** A file to save. A large one is a stream, which is opened only when it is about to be sent. */
export type FileAnswer = { fileName: string; mediaType: string } & (
  | { text: string }
  | { open(): ReadableStream<Uint8Array> }
);

/** The output of a procedure whose route `gives` a file. */
export function fileAnswer<File extends FileAnswer>(): z.ZodType<File, File> {
  return z.any();
}

export function fileResponse(file: FileAnswer, { method }: Request): Response {
  const { fileName, mediaType } = file;
  const headers = {
    "content-type": "text" in file ? `${mediaType}; charset=utf-8` : mediaType,
    "content-disposition": `attachment; filename="${fileName.replace(/[^\w.-]/g, "_")}"`,
  };
  if (method === "HEAD") return new Response(null, { headers });
  return new Response("text" in file ? file.text : file.open(), { headers });
}
