import type { Command } from "commander";
import { integerBetween } from "../arguments";
import type { ServeOptions } from "./flags";

const SERVE_NOTES = `
OpenID sign-in needs an issuer, a client id, and the client's secret in
$BOTLADDER_OIDC_CLIENT_SECRET. Each --oidc flag has a variable too, such as $BOTLADDER_OIDC_ISSUER.

Example:
  botladder serve --host 0.0.0.0 --port 8080`;

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("run the site and the ladder")
    .option("--port <port>", "the port to listen on; 0 for any", integerBetween(0, 65535), 3000)
    .option("--host <host>", "the address to listen on; 0.0.0.0 for the network", "127.0.0.1")
    .option("--data <folder>", "where everything is stored (default: ~/.local/share/botladder)")
    .option("--workers <n>", "matches at once (default: what fits)", integerBetween(0, 256))
    .option("--redis <url>", "share the work with `botladder worker`s, through Redis or Valkey")
    .option("--trust-proxy", "take each caller's address from the end of X-Forwarded-For")
    .option("--no-sandbox", "run everyone's bots unprotected; on loopback only")
    .option("--oidc-issuer <url>", "let people sign in through this OpenID provider")
    .option("--oidc-client-id <id>", "the id that the provider gave this site")
    .option("--oidc-name <name>", "what pages call the provider (default: its host)")
    .option("--oidc-domain <domains>", "admit only verified addresses at these, comma-separated")
    .option("--oidc-only", "close passwords, registration and roster links to players")
    .option("--oidc-trust-email", "count an address as verified if the provider does not say")
    .option("--dev", "reload the site as its source changes")
    .addHelpText("after", SERVE_NOTES)
    .action(async (options: ServeOptions) => (await import("./serve")).serve(options));
}
