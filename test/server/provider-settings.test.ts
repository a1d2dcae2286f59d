import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { checkProvider } from "@/cli/serve/provider-check";
import { providerSettings } from "@/cli/serve/provider-settings";
import { printed, run, startCommand } from "../support/botladder-command";
import { startProvider } from "../support/oidc";
import { startServer } from "../support/server";

const ENV = {
  BOTLADDER_OIDC_ISSUER: "https://id.uni.example/realms/main",
  BOTLADDER_OIDC_CLIENT_ID: "botladder",
  BOTLADDER_OIDC_CLIENT_SECRET: "hush",
};

describe("the settings", () => {
  test("with nothing set, there is no provider", () => {
    expect(
      providerSettings({}, { BOTLADDER_OIDC_ISSUER: "", BOTLADDER_OIDC_ONLY: "0" }),
    ).toBeUndefined();
  });

  test("a flag goes before its variable", () => {
    const flags = { oidcClientId: "ladder", oidcDomain: "Uni.example, @lab.example" };
    const env = { ...ENV, BOTLADDER_OIDC_ONLY: "true", BOTLADDER_OIDC_TRUST_EMAIL: "false" };
    expect(providerSettings(flags, env)).toEqual({
      issuer: ENV.BOTLADDER_OIDC_ISSUER,
      clientId: "ladder",
      clientSecret: "hush",
      name: "id.uni.example",
      domains: ["uni.example", "lab.example"],
      isOnlyWayIn: true,
      trustsEmail: false,
    });
  });

  test.each([
    [{ oidcOnly: true }, {}, "needs --oidc-issuer"],
    [{ oidcClientId: " " }, ENV, "needs --oidc-client-id"],
    [{}, { ...ENV, BOTLADDER_OIDC_CLIENT_SECRET: "" }, "needs BOTLADDER_OIDC_CLIENT_SECRET"],
    [{}, { ...ENV, BOTLADDER_OIDC_ONLY: "yes" }, "must be true, false, 1 or 0"],
    [{ oidcIssuer: "id.uni.example" }, ENV, "is no address"],
    [{ oidcIssuer: "http://id.uni.example" }, ENV, "must use HTTPS"],
    [{ oidcIssuer: "https://me:pw@id.uni.example" }, ENV, "more than a host and a path"],
    [
      { oidcIssuer: "https://uni.example/.well-known/openid-configuration" },
      ENV,
      "before /.well-known",
    ],
    [{ oidcDomain: "*.uni.example" }, ENV, "is no mail domain"],
    [{ oidcDomain: "uni.example," }, ENV, "is no mail domain"],
    [{ oidcName: "x".repeat(41) }, ENV, "1 to 40 characters"],
  ])("%j is refused with the cause", (flags, env, message) => {
    expect(() => providerSettings(flags, env)).toThrow(message);
  });
});

describe("with a real provider", () => {
  let provider = null;
  beforeAll(async () => {
    provider = await startProvider([]);
  });
  afterAll(() => provider.stop());

  const check = (oidcIssuer) => checkProvider(providerSettings({ oidcIssuer }, ENV));

  test("the check at start passes its issuer, and reports any other", async () => {
    expect(await check(provider.issuer)).toBeUndefined();
    expect(await check(`${provider.issuer}/typo`)).toMatch(/The issuer looks wrong: .*HTTP 404/);
    const alias = provider.issuer.replace("127.0.0.1", "localhost");
    await expect(check(alias)).rejects.toThrow(`its provider gives ${provider.issuer} as its own`);
  });

  test("one that is out of order is only warned of", async () => {
    provider.fail("broken");
    onTestFinished(provider.recover);
    expect(await check(provider.issuer)).toContain("is out of order (HTTP 503)");
  });

  test("the site starts while it is down, and `login` asks only for a token", async () => {
    provider.fail("down");
    onTestFinished(provider.recover);
    const server = await startServer({
      env: provider.env,
      flags: ["--oidc-only", "--workers", "0"],
    });
    onTestFinished(() => server.stop());
    expect(server.banner).toContain(`${server.url}/api/auth/callback/oidc`);
    expect(server.banner).toMatch(/WARNING: .* can't be reached/);

    const { token } = await server.addPlayer("ada");
    const login = startCommand(["login", server.url], { onTerminal: true });
    await printed(login, "stdout", /\/account#tokens\s+Your token \(not shown\): /);
    login.child.stdin.write(`${token}\r`);
    expect((await login.ended).stdout).toContain("as ada.");
    expect(await run(["login", server.url, "--register", "--name", "bob"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("made through Example University"),
    });
  });
});
