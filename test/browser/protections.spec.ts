import { expect, test, visit, watchForErrors } from "./site";

test("a script that found its way into a page would not run", async ({ browser }) => {
  const context = await browser.newContext();
  const errors = await watchForErrors(context);
  const page = await context.newPage();
  await page.route("**/sign-in", async (route) => {
    const response = await route.fetch();
    const intruder = '<script>document.body.id = "ran"</script></body>';
    await route.fulfill({ response, body: (await response.text()).replace("</body>", intruder) });
  });
  await visit(page, "/sign-in");
  await expect.poll(() => errors).toEqual([expect.stringContaining("script-src-elem blocked")]);
  await expect(page.locator("#ran")).toHaveCount(0);
  await context.close();
});

test("each answer has a nonce of its own, and the other headers", async ({ request }) => {
  const headersOf = async (address, headers) => (await request.get(address, { headers })).headers();
  const answers = [
    await headersOf("/sign-in"),
    await headersOf("/sign-in", { "content-security-policy": "script-src 'nonce-chosen'" }),
    await headersOf("/nowhere"),
    await headersOf("/api/health"),
  ];
  const nonces = answers.map(
    (headers) => /'nonce-(\S{24})'/.exec(headers["content-security-policy"])[1],
  );
  expect(new Set(nonces).size).toBe(answers.length);
  for (const headers of answers) {
    expect(headers).toMatchObject({
      "x-content-type-options": "nosniff",
      "referrer-policy": "same-origin",
      "cross-origin-opener-policy": "same-origin",
      "permissions-policy": expect.stringContaining("camera=()"),
    });
  }
  const onNetwork = await headersOf("/sign-in", { host: "classroom.test" });
  expect(onNetwork).not.toHaveProperty("cross-origin-opener-policy");
});

test("a visitor's request over 64 KB is refused, wherever it is sent", async ({ request }) => {
  const data = { name: "x".repeat(64 * 1024) };
  for (const address of [
    "/register",
    "/api/auth/callback/credentials",
    "/api/trpc/accounts.register",
    "/api/v1/register",
  ]) {
    const response = await request.post(address, { data });
    expect(response.status(), address).toBe(413);
    expect(await response.text(), address).toContain("64 KB");
  }
});
