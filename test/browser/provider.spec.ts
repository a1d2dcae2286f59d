import {
  answerProvider,
  PROVIDER_NAME,
  person,
  providerLink,
  signInThrough,
  startProvider,
} from "../support/oidc";
import { startServer } from "../support/server";
import { audit } from "./audit";
import {
  button,
  confirmed,
  expect,
  JOURNEY,
  link,
  myLink,
  PASSWORD,
  problem,
  register,
  sendCredentials,
  signInAsNew,
  tell,
  visit,
  watchedTest,
} from "./site";

const ADA = person("Ada Lovelace", "ada@uni.example");
const ALAN = person("Alan Turing", "Alan@Uni.example");
const GRACE = person("Grace Hopper", "grace@uni.example");
const EDSGER = person("Edsger Dijkstra", "edsger@uni.example");
const OUTSIDER = person("Eve", "eve@elsewhere.example");
const IMPOSTOR = person("Mallory", ADA.email, { sub: "mallory", email_verified: false });

const CALLBACK = /\/api\/auth\/callback\/oidc/;

const test = watchedTest.extend({
  flags: [[], { option: true, scope: "worker" }],

  site: [
    async ({ flags }, use) => {
      const provider = await startProvider([ADA, ALAN, GRACE, EDSGER, OUTSIDER, IMPOSTOR]);
      const server = await startServer({
        env: provider.env,
        flags: ["--workers", "0", "--oidc-domain", "uni.example", ...flags],
      });
      await use({ provider, server });
      await Promise.all([server.stop(), provider.stop()]);
    },
    { scope: "worker" },
  ],

  provider: async ({ site: { provider } }, use) => {
    await use(provider);
    provider.recover();
  },
  server: ({ site }, use) => use(site.server),
  baseURL: ({ server }, use) => use(server.url),
});

async function signInFrom(page, address, someone) {
  await page.goto(address);
  await signInThrough(page, someone);
}

test("a sign-in ends where it began, and its callback can't be replayed", async ({
  page,
  otherPage,
}) => {
  await visit(page, "/contests");
  await link(page, "Sign in").click();
  await providerLink(page).click();
  await expect(page.getByLabel("Who are you?")).toBeVisible();
  const cookies = await page.context().cookies();
  const arriving = page.waitForRequest(CALLBACK);
  await answerProvider(page, ADA);
  const callback = (await arriving).url();
  await expect(myLink(page, ADA.name)).toBeVisible();
  await expect(page).toHaveURL("/contests");

  for (const copied of [[], cookies]) {
    await otherPage.context().addCookies(copied);
    await otherPage.goto(callback);
    await expect(problem(otherPage)).toContainText("That sign-in has been used");
    expect((await otherPage.request.get("/api/v1/me")).status()).toBe(401);
  }
  await page.goto(callback);
  await expect(problem(page)).toContainText("That sign-in has been used");
  await expect(page.getByText(`linked, as ${ADA.email}`)).toBeVisible();
  await expect(page.getByText("You came in by a link")).toHaveCount(0);
});

test("another domain, an unverified address and the provider's refusal are each told", async ({
  page,
}) => {
  await signInFrom(page, "/sign-in?next=/contests", OUTSIDER);
  await expect(problem(page)).toContainText("for addresses at uni.example. Yours is eve@elsewhere");
  await signInThrough(page, IMPOSTOR);
  await expect(problem(page)).toContainText("gave no verified address");
  await providerLink(page).click();
  await link(page, "Refuse").click();
  await expect(problem(page)).toContainText(`${PROVIDER_NAME} refused the sign-in`);
  await signInThrough(page, ADA);
  await expect(page).toHaveURL("/contests");
});

test(
  "an owner links their account, and the provider then opens it",
  JOURNEY,
  async ({ page, otherPage }) => {
    await visit(page, "/register?next=/account");
    await register(page, "amazing");
    await page.getByLabel("Password of this account").fill("a wrong guess");
    await confirmed(page, "Link my account");
    await expect(problem(page)).toContainText("not your current password");
    await page.getByLabel("Password of this account").fill(PASSWORD);
    await confirmed(page, "Link my account");
    await answerProvider(page, GRACE);
    await expect(page.getByText(`linked, as ${GRACE.email}`)).toBeVisible();
    await signInFrom(otherPage, "/sign-in", GRACE);
    await expect(myLink(otherPage, "amazing")).toBeVisible();

    await visit(page, "/account");
    await confirmed(page, "Unlink my account");
    await expect(button(page, "Link my account")).toBeVisible();
  },
);

test(
  "a link that comes back to another account's session links neither",
  JOURNEY,
  async ({ page, server }) => {
    await signInAsNew(page, server, "first");
    await visit(page, "/account");
    await confirmed(page, "Link my account");
    await expect(page.getByLabel("Who are you?")).toBeVisible();
    const tab = await page.context().newPage();
    await visit(tab, (await server.addPlayer("second")).signInLink);
    await button(tab, "Switch account").click();
    await expect(myLink(tab, "second")).toBeVisible();
    await answerProvider(page, EDSGER);
    await expect(problem(page)).toContainText("Nothing was linked");
    await button(page, "Sign out").click();
    await expect(link(page, "Sign in")).toBeVisible();
    await signInFrom(page, "/sign-in", EDSGER);
    await expect(myLink(page, EDSGER.name)).toBeVisible();
  },
);

test("behind a TLS proxy, the provider is given the public address", async ({ request }) => {
  const start = (headers) => request.get("/api/auth/start", { headers, maxRedirects: 0 });
  const response = await start({
    "x-forwarded-proto": "https",
    "x-forwarded-host": "ladder.example",
  });
  expect(Object.fromEntries(new URL(response.headers().location).searchParams)).toMatchObject({
    redirect_uri: "https://ladder.example/api/auth/callback/oidc",
    code_challenge_method: "S256",
    state: expect.any(String),
    nonce: expect.any(String),
  });
  const cookies = response.headersArray().filter(({ name }) => /set-cookie/i.test(name));
  expect(cookies.filter(({ value }) => !/; Secure/.test(value))).toEqual([]);
  expect((await start({ "sec-fetch-site": "cross-site" })).headers().location).toMatch(
    /^\/sign-in/,
  );
});

test("a slow provider gets a page that says so", JOURNEY, async ({ page, provider }) => {
  provider.fail("slow", "/token");
  await signInFrom(page, "/sign-in", ADA);
  await expect(problem(page)).toContainText(`${PROVIDER_NAME} gave no answer in 10 seconds`);
  await audit(page);
  provider.recover();
  await signInFrom(page, "/sign-in?next=/account", ADA);
  await audit(page);
});

test("a wrong client secret gets a page that says so", JOURNEY, async ({ page, provider }) => {
  const env = { ...provider.env, BOTLADDER_OIDC_CLIENT_SECRET: "a wrong secret" };
  const server = await startServer({ env, flags: ["--workers", "0"] });
  try {
    await signInFrom(page, `${server.url}/sign-in`, ADA);
    await expect(problem(page)).toContainText("refused this site's credentials");
    expect(server.log()).not.toContain("a wrong secret");
  } finally {
    await server.stop();
  }
});

const exclusive = test.extend({ flags: [["--oidc-only"], { scope: "worker" }] });

exclusive(
  "as the only way in, it claims a roster's account, and organisers do without it",
  JOURNEY,
  async ({ page, otherPage: teacher, provider, server }) => {
    await visit(teacher, server.organiserLink);
    await register(teacher, "Teacher");
    const { ladder } = await tell(teacher, "contests.create", {
      name: "Class",
      game: "tron",
      startsAt: new Date().toISOString(),
      endsAt: new Date(Date.now() + 86_400_000).toISOString(),
    });
    const roster = {
      ladder,
      base64: btoa("name,email\nEnigma,alan@uni.example\n"),
      siteUrl: server.url,
    };
    const { players } = await tell(teacher, "contests.importRoster", roster);
    await signInFrom(page, players[0].signInLink, ALAN);
    await expect(myLink(page, "Enigma")).toBeVisible();
    await expect(page).toHaveURL(`/contests/${ladder}`);
    await expect(page.getByLabel("New password")).toHaveCount(0);

    provider.fail("down");
    await teacher.context().clearCookies();
    await teacher.goto("/register");
    await expect(teacher.getByLabel("Password")).toHaveCount(0);
    await providerLink(teacher).click();
    await expect(problem(teacher)).toContainText(`${PROVIDER_NAME} can't be reached`);
    await teacher.getByText("Organisers: use a password").click();
    await sendCredentials(teacher, "Sign in", "Teacher");
    await expect(myLink(teacher, "Teacher")).toBeVisible();
  },
);
