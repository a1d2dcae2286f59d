export const UNREACHABLE = "The server can't be reached. Nothing is lost: try again.";

const CAUSES: Record<number, string> = {
  413: "This is too large for the proxy in front of the server. An organiser can raise its limit.",
  429: "The server has had too many requests. Wait a little, and try again.",
  502: UNREACHABLE,
  503: UNREACHABLE,
  504: "The server took too long to answer. It may still do what you asked, so check before you try again.",
};

/** A proxy answered in the server's place, with a page of its own. */
export class ProxyAnswer extends Error {
  constructor(status: number) {
    super(CAUSES[status] ?? `The server answered with status ${status}.`);
  }
}

/** Every answer of the API is JSON, its refusals too. */
export function requireOwnAnswer(response: Response): Response {
  if (response.headers.get("content-type")?.includes("json")) return response;
  throw new ProxyAnswer(response.status);
}
