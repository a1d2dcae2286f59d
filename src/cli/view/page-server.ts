import { spawn } from "node:child_process";
import fs from "node:fs";
import type http from "node:http";
import path from "node:path";
import { assetOf } from "@/catalogue/packs/assets";
import type { PackKit } from "@/catalogue/packs/pack-kit";
import { messageOf } from "@/runner/errors";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { CommandError } from "../errors";
import { isAddressedToLoopback, listen } from "../serve/network";

const PAGE_FOLDER = path.join(PACKAGE_ROOT, "dist", "viewer");
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

export interface Answer {
  status: number;
  headers: Record<string, string>;
  content: string | Uint8Array;
}

/** Answers for a command's own addresses, each given without its first slash. */
export type Routes = (name: string, query: URLSearchParams) => Promise<Answer | undefined>;

export function textAnswer(status: number, content: string): Answer {
  return { status, headers: { "content-type": "text/plain; charset=utf-8" }, content };
}

export function jsonAnswer(content: Answer["content"]): Answer {
  return { status: 200, headers: { "content-type": "application/json" }, content };
}

/** One of the files that the build puts in `dist/viewer`. */
export function builtFile(name: string): Answer {
  const type = TYPES[path.extname(name)];
  if (!type || !fs.readdirSync(PAGE_FOLDER).includes(name)) {
    return textAnswer(404, "There is no such page.");
  }
  const content = fs.readFileSync(path.join(PAGE_FOLDER, name));
  return { status: 200, headers: { "content-type": type }, content };
}

/** Serves the site's components with no site behind them, to this machine alone. */
export async function servePages(
  port: number,
  routes: Routes,
  pack?: PackKit,
): Promise<http.Server> {
  if (!fs.existsSync(PAGE_FOLDER)) {
    throw new CommandError("The viewer is not built. Run `npm run build`.");
  }
  const server = await listen("127.0.0.1", port);
  return server.on("request", async (request, response) => {
    const { status, headers, content } = await answer(request, routes, pack).catch(
      (error: unknown) => textAnswer(500, messageOf(error)),
    );
    const usual = { "cache-control": "no-store", "x-content-type-options": "nosniff" };
    response.writeHead(status, { ...usual, ...headers }).end(content);
  });
}

async function answer(
  request: http.IncomingMessage,
  routes: Routes,
  pack?: PackKit,
): Promise<Answer> {
  if (!isAddressedToLoopback(request)) {
    return textAnswer(403, "This viewer answers only as localhost.");
  }
  const origin = `http://${request.headers.host}`;
  const { pathname, searchParams } = new URL(origin + request.url);
  const name = decodeURIComponent(pathname.slice(1));
  const own = await routes(name, searchParams);
  if (own) return own;
  const [, ofPack] = /^api\/packs\/\w+\/(.+)$/.exec(name) ?? [];
  const asset = pack && ofPack && (await assetOf(pack.files, ofPack, origin));
  return asset ? { status: 200, ...asset } : builtFile(name || "index.html");
}

export function openBrowser(url: string): void {
  const opener = process.env.BROWSER || (process.platform === "darwin" ? "open" : "xdg-open");
  const complain = (): void => console.error("No browser could be opened. Open that address.");
  // Detached, so that Ctrl-C does not close a browser that this has started.
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", complain)
    .on("exit", (status) => status && complain());
}
