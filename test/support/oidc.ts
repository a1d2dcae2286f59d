// A real OpenID provider on loopback, and a browser's way through it.
//
//   const provider = await startProvider([ADA]);
//   const server = await startServer({ env: provider.env, flags: ["--oidc-only"] });
//   await page.goto(`${server.url}/sign-in`);
//   await signInThrough(page, ADA);
//
// A person is their claims: `{ sub, name, email, email_verified }`.

import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import Provider from "oidc-provider";

export const PROVIDER_NAME = "Example University";

const CLIENT = { client_id: "botladder", client_secret: "the client's secret" };
const CALLBACK = /^https?:\/\/(127\.0\.0\.1|localhost)(:\d+)?\/api\/auth\/callback\/oidc$/;
const LIFETIMES = { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 };

/** Someone whose address the provider vouches for, unless `more` says otherwise. */
export function person(name, email, more = {}) {
  return { sub: `id of ${email}`, name, email, email_verified: true, ...more };
}

function createProvider(issuer, people) {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    clients: [{ ...CLIENT, redirect_uris: ["http://127.0.0.1/api/auth/callback/oidc"] }],
    jwks: { keys: [privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["a key for tests"] },
    pkce: { required: () => true },
    ttl: LIFETIMES,
    // As the standard has it, these are then in the userinfo, and not in the ID token.
    claims: { email: ["email", "email_verified"], profile: ["name", "preferred_username"] },
    findAccount: (_context, id) => ({
      accountId: id,
      claims: () => people.find(({ sub }) => sub === id),
    }),
    // The package's own pages load a font from the internet.
    features: { devInteractions: { enabled: false } },
    renderError(context, error) {
      context.body = error;
    },
  });
  // A site needs its issuer before it starts, and has its port only afterwards.
  provider.Client.prototype.redirectUriAllowed = (address) => CALLBACK.test(address);
  return provider;
}

const LOGIN_PAGE = `<!doctype html><title>${PROVIDER_NAME}</title>
  <form><label>Who are you? <input name="sub"></label><button>Continue</button></form>
  <a href="?refuse">Refuse</a>`;

async function interact(provider, request, response) {
  const { searchParams } = new URL(request.url, provider.issuer);
  if (searchParams.has("refuse")) {
    return provider.interactionFinished(request, response, { error: "access_denied" });
  }
  const accountId = searchParams.get("sub");
  if (!accountId) return response.setHeader("content-type", "text/html").end(LOGIN_PAGE);
  const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
  grant.addOIDCScope("openid profile email");
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

export async function startProvider(people) {
  const server = http.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = createProvider(issuer, people);
  const answer = provider.callback();
  let failure = null;

  server.on("request", (request, response) => {
    if (failure && request.url.startsWith(failure.path)) {
      if (failure.kind === "down") request.socket.destroy();
      if (failure.kind === "broken") response.writeHead(503).end();
      return;
    }
    // It keeps nobody signed in, so that one browser can be several people in turn.
    request.headers.cookie &&= request.headers.cookie.replace(/\b_session[^;]*/g, "");
    if (request.url.startsWith("/interaction/")) void interact(provider, request, response);
    else answer(request, response);
  });

  return {
    issuer,
    /** The environment in which `serve` uses this provider. */
    env: {
      ...process.env,
      BOTLADDER_OIDC_ISSUER: issuer,
      BOTLADDER_OIDC_CLIENT_ID: CLIENT.client_id,
      BOTLADDER_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      BOTLADDER_OIDC_NAME: PROVIDER_NAME,
    },
    /** Requests under the path are now cut off ("down"), get a 503 ("broken") or hang ("slow"). */
    fail(kind, path = "/") {
      failure = { kind, path };
    },
    recover() {
      failure = null;
    },
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

export const providerLink = (page) => page.getByRole("link", { name: `with ${PROVIDER_NAME}` });

/** Answers the provider's page, and waits until the browser is back on the site. */
export async function answerProvider(page, { sub }) {
  await page.getByLabel("Who are you?").fill(sub);
  const { origin } = new URL(page.url());
  await page.getByRole("button", { name: "Continue" }).click();
  await page.waitForURL((url) => url.origin !== origin);
}

/** Starts on a page that offers the provider, such as `/sign-in`. It does not check the outcome. */
export async function signInThrough(page, someone) {
  await providerLink(page).click();
  await answerProvider(page, someone);
}
