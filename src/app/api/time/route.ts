export const dynamic = "force-dynamic";

/** The clock that deadlines go by, for countdowns in browsers whose own is wrong. */
export function GET(): Response {
  return Response.json(Date.now(), { headers: { "cache-control": "no-store" } });
}
