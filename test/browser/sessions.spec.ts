import {
  button,
  expect,
  link,
  myLink,
  PASSWORD,
  register,
  sendCredentials,
  tell,
  test,
  visit,
} from "./site";

const sessions = (page) => page.getByRole("list", { name: "Your sessions" }).getByRole("listitem");

test("after Sign out, a copy of the cookie is worthless", async ({ page, otherPage }) => {
  await visit(page, "/register?next=/account");
  await register(page, "Hasty");
  await otherPage.context().addCookies(await page.context().cookies());
  await expect(await otherPage.request.get("/account/export")).toBeOK();
  await button(page, "Sign out").click();
  await expect(link(page, "Sign in")).toBeVisible();
  expect((await otherPage.request.get("/account/export")).status()).toBe(401);
});

test("the account page ends another session, and a new password revokes tokens", async ({
  page,
  otherPage,
  request,
}) => {
  await visit(page, "/register?next=/account");
  await register(page, "Traveller");
  await visit(otherPage, "/account");
  await sendCredentials(otherPage, "Sign in", "Traveller");
  await expect(myLink(otherPage, "Traveller")).toBeVisible();
  const { token } = await tell(page, "accounts.createToken", { name: "laptop" });
  await visit(page, "/account");
  expect(await sessions(page).allTextContents()).toEqual([
    expect.stringMatching(/ on \w+.*Sign out$/),
    expect.stringMatching(/This one$/),
  ]);
  await sessions(page).getByRole("button").click();
  await expect(sessions(page)).toHaveCount(1);
  expect((await otherPage.request.get("/api/v1/me")).status()).toBe(401);

  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("battery staple");
  await button(page, "Change password").click();
  await expect(page.getByText("Your password is saved")).toBeVisible();
  const headers = { Authorization: `Bearer ${token}` };
  expect((await request.get("/api/v1/me", { headers })).status()).toBe(401);
});
