import { createHash } from "node:crypto";
import fs from "node:fs";
import type http from "node:http";
import path from "node:path";
import { provideCore } from "@/api/bridge";
import { PACKAGE_ROOT } from "@/runner/package-root";
import type { Core } from "@/server/core";
import { CommandError } from "../errors";
import type { ServeOptions } from "./flags";
import { refuseForeignForm, settleForwarded } from "./forwarded";
import { boundAddress, isAddressedToLoopback, siteUrl } from "./network";
import { addSecurityHeaders, refuseLargeForm } from "./protections";

export type RequestHandler = (request: http.IncomingMessage, response: http.ServerResponse) => void;

export function requireBuiltSite(): void {
  if (!fs.existsSync(path.join(PACKAGE_ROOT, ".next", "BUILD_ID"))) {
    throw new CommandError("The site is not built. Run `npm run build`, or `npm start`.");
  }
}

/** Starts Next in this process, on a server that is listening already. */
export async function startSite(
  server: http.Server,
  core: Core,
  { dev = false, trustProxy = false }: ServeOptions,
): Promise<RequestHandler> {
  const bound = boundAddress(server);
  provideCore(core);
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // Without it, Next follows a server action's redirect through the public address of a proxy.
    __NEXT_PRIVATE_ORIGIN: siteUrl(bound),
    // The key that was made at build time ships to everyone.
    NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: createHash("sha256").update(core.secret).digest("base64"),
  });
  const { default: next } = await import("next");
  const app = next({ dev, dir: PACKAGE_ROOT, port: bound.port, httpServer: server });
  await app.prepare();
  const handle = app.getRequestHandler();

  return (request, response) => {
    if (core.protection === "unprotected" && !isAddressedToLoopback(request)) {
      response.writeHead(403).end("With --no-sandbox, this server answers only as localhost.\n");
      return;
    }
    settleForwarded(request, trustProxy);
    addSecurityHeaders(request, response, dev);
    if (refuseLargeForm(request, response) || refuseForeignForm(request, response)) return;
    handle(request, response).catch((error: unknown) => {
      core.log.error({ err: error }, "A request failed");
      response.destroy();
    });
  };
}
