export const dynamic = "force-dynamic";

/** The server answers nothing until its core and site are ready, so any answer means that they are. */
export function GET(): Response {
  return Response.json({ status: "ok" });
}
