import { spawn } from "node:child_process";
import fs from "node:fs";
import type http from "node:http";
import path from "node:path";
import { messageOf } from "@/runner/errors";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { CommandError } from "../errors";
import { replayFromFile } from "../local/replays";
import { boundAddress, isAddressedToLoopback, listen, siteUrl } from "../serve/network";
import type { ViewFlags } from "./flags";

const PAGE_FOLDER = path.join(PACKAGE_ROOT, "dist", "viewer");
const TEXT = "text/plain; charset=utf-8";
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

interface Answer {
  status: number;
  type: string;
  body: string | Buffer;
}

export async function view(file: string, { port, open }: ViewFlags): Promise<void> {
  await replayFromFile(file);
  if (!fs.existsSync(PAGE_FOLDER)) {
    throw new CommandError("The viewer is not built. Run `npm run build`.");
  }
  const server = await listen("127.0.0.1", port);
  server.on("request", async (request, response) => {
    const { status, type, body } = await answer(request, file).catch(
      (error: unknown): Answer => ({ status: 500, type: TEXT, body: messageOf(error) }),
    );
    const headers = { "cache-control": "no-store", "x-content-type-options": "nosniff" };
    response.writeHead(status, { ...headers, "content-type": type }).end(body);
  });
  const url = siteUrl(boundAddress(server));
  console.log(`The replay is at ${url}\nReloading the page reads the file again. Ctrl-C stops.`);
  if (open) openBrowser(url);
}

async function answer(request: http.IncomingMessage, file: string): Promise<Answer> {
  if (!isAddressedToLoopback(request)) {
    return { status: 403, type: TEXT, body: "This viewer answers only as localhost." };
  }
  const name = request.url?.slice(1).split("?")[0] || "index.html";
  if (name === "replay.json") {
    const { replay } = await replayFromFile(file);
    return { status: 200, type: "application/json", body: JSON.stringify(replay) };
  }
  const type = TYPES[path.extname(name)];
  if (!type || !fs.readdirSync(PAGE_FOLDER).includes(name)) {
    return { status: 404, type: TEXT, body: "There is no such page." };
  }
  return { status: 200, type, body: fs.readFileSync(path.join(PAGE_FOLDER, name)) };
}

function openBrowser(url: string): void {
  const opener = process.env.BROWSER || (process.platform === "darwin" ? "open" : "xdg-open");
  const complain = (): void => console.error("No browser could be opened. Open that address.");
  // Detached, so that Ctrl-C does not close a browser that this has started.
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", complain)
    .on("exit", (status) => status && complain());
}
