import { randomBytes } from "node:crypto";
import type http from "node:http";
import { isAddressedToLoopback } from "./network";

/** next.config.js holds a form to the same limit when its length is not declared. */
const MOST_FORM_KILOBYTES = 64;

const FIXED_HEADERS = new Map([
  ["X-Content-Type-Options", "nosniff"],
  ["X-Frame-Options", "SAMEORIGIN"],
  // Sign-in and organiser links carry their secret in the address.
  ["Referrer-Policy", "same-origin"],
  ["Permissions-Policy", "camera=(), microphone=(), geolocation=(), payment=(), usb=()"],
]);

/** These answers bring a stricter policy of their own, which Next would not put in place of ours. */
const PACK_FILE = /^\/api\/packs\/[0-9a-f]{64}\/./;

function contentSecurityPolicy(dev: boolean): string {
  const nonce = randomBytes(16).toString("base64");
  return [
    "default-src 'self'",
    // In development, React rebuilds the server's stack traces with `eval`.
    `script-src 'nonce-${nonce}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    // CodeMirror writes its own style sheet, and draws its marks as data URLs.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join("; ");
}

export function addSecurityHeaders(
  request: http.IncomingMessage,
  response: http.ServerResponse,
  dev: boolean,
): void {
  const policy = contentSecurityPolicy(dev);
  // Next takes the nonce for its scripts from the request's copy.
  request.headers["content-security-policy"] = policy;
  response.setHeaders(FIXED_HEADERS);
  if (!PACK_FILE.test(request.url ?? "")) response.setHeader("Content-Security-Policy", policy);
  // Over plain HTTP on a network, browsers ignore this header and log an error for it.
  if (request.headers["x-forwarded-proto"] === "https" || isAddressedToLoopback(request)) {
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  }
}

/**
 * Says whether it refused the request. Next would read a large form up to its limit and then fail
 * with a server error. The routes under `/api` have limits and refusals of their own.
 */
export function refuseLargeForm(
  { url = "", headers }: http.IncomingMessage,
  response: http.ServerResponse,
): boolean {
  const isLarge = Number(headers["content-length"]) > MOST_FORM_KILOBYTES * 1024;
  if (!isLarge || url.startsWith("/api/")) return false;
  response.writeHead(413, { "content-type": "text/plain" });
  response.end(`A form holds at most ${MOST_FORM_KILOBYTES} KB.\n`);
  return true;
}
