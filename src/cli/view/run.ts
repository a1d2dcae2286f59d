import { spawn } from "node:child_process";
import fs from "node:fs";
import type http from "node:http";
import path from "node:path";
import { assetOf } from "@/catalogue/packs/assets";
import type { PackKit } from "@/catalogue/packs/pack-kit";
import { messageOf } from "@/runner/errors";
import { PACKAGE_ROOT } from "@/runner/package-root";
import { CommandError } from "../errors";
import { packAt, packOfReplay } from "../local/games";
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
  headers: Record<string, string>;
  content: string | Uint8Array;
}

function answerOf(status: number, type: string, content: Answer["content"]): Answer {
  return { status, headers: { "content-type": type }, content };
}

export async function view(file: string, { port, open, game }: ViewFlags): Promise<void> {
  const { replay } = await replayFromFile(file);
  const pack = await (game === undefined ? packOfReplay(replay) : packAt(game));
  if (!fs.existsSync(PAGE_FOLDER)) {
    throw new CommandError("The viewer is not built. Run `npm run build`.");
  }
  const server = await listen("127.0.0.1", port);
  server.on("request", async (request, response) => {
    const { status, headers, content } = await answer(request, file, pack).catch((error: unknown) =>
      answerOf(500, TEXT, messageOf(error)),
    );
    const usual = { "cache-control": "no-store", "x-content-type-options": "nosniff" };
    response.writeHead(status, { ...usual, ...headers }).end(content);
  });
  const url = siteUrl(boundAddress(server));
  console.log(`The replay is at ${url}\nReloading the page reads the file again. Ctrl-C stops.`);
  if (open) openBrowser(url);
}

async function answer(
  request: http.IncomingMessage,
  file: string,
  pack?: PackKit,
): Promise<Answer> {
  if (!isAddressedToLoopback(request)) {
    return answerOf(403, TEXT, "This viewer answers only as localhost.");
  }
  const name = decodeURIComponent(request.url?.slice(1).split("?")[0] || "index.html");
  if (name === "replay.json") {
    const { replay } = await replayFromFile(file);
    return answerOf(200, "application/json", JSON.stringify(replay));
  }
  const [, ofPack] = /^api\/packs\/\w+\/(.+)$/.exec(name) ?? [];
  const origin = `http://${request.headers.host}`;
  const asset = pack && ofPack && (await assetOf(pack.files, ofPack, origin));
  if (asset) return { status: 200, ...asset };
  const type = TYPES[path.extname(name)];
  if (!type || !fs.readdirSync(PAGE_FOLDER).includes(name)) {
    return answerOf(404, TEXT, "There is no such page.");
  }
  return answerOf(200, type, fs.readFileSync(path.join(PAGE_FOLDER, name)));
}

function openBrowser(url: string): void {
  const opener = process.env.BROWSER || (process.platform === "darwin" ? "open" : "xdg-open");
  const complain = (): void => console.error("No browser could be opened. Open that address.");
  // Detached, so that Ctrl-C does not close a browser that this has started.
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", complain)
    .on("exit", (status) => status && complain());
}
