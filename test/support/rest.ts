import { vi } from "vitest";

const ONLY_ENDS_A_HANG = { timeout: 15 * 60_000, interval: 250 };

/** The REST API of a running server, as the holder of a token or as a visitor. */
export function restClient(url, token = "") {
  async function call(path, init = {}) {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...init.headers };
    const response = await fetch(new URL(path, `${url}/api/v1/`), { ...init, headers });
    return { status: response.status, body: await response.json() };
  }
  const get = async (path) => (await call(path)).body;
  const post = (path, body) =>
    call(path, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
  return {
    call,
    get,
    post,
    /** Calls one of the site's own procedures. */
    query: (name, input) =>
      call(
        `/api/trpc/${name}${input ? `?input=${encodeURIComponent(JSON.stringify(input))}` : ""}`,
      ),
    submit: (game, body) => post(`games/${game}/submissions`, body),
    /** Polls a submission until the condition holds, and gives it. */
    awaitSubmission: (id, isDone) =>
      vi.waitUntil(async () => {
        const submission = await get(`submissions/${id}`);
        return isDone(submission) && submission;
      }, ONLY_ENDS_A_HANG),
  };
}
