import {
  button,
  expect,
  GAME,
  link,
  myLink,
  PASSWORD,
  problem,
  register,
  sendCredentials,
  signInAsNew,
  test,
  visit,
} from "./site";

async function signOut(page) {
  await visit(page, "/account");
  await button(page, "Sign out").click();
  await expect(link(page, "Sign in")).toBeVisible();
}

test("a player signs out, and signs in again to the page they were on", async ({ page }) => {
  await visit(page, "/register");
  await register(page, "Returner");
  await signOut(page);

  const before = `/games/${GAME}/leaderboard?league=bronze`;
  await visit(page, before);
  await link(page, "Sign in").click();
  await sendCredentials(page, "Sign in", "Returner", "wrong password");
  await expect(problem(page)).toContainText("don't match");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Returner");
  await sendCredentials(page, "Sign in", "Returner");
  await expect(page).toHaveURL(before);
  await expect(myLink(page, "Returner")).toBeVisible();
});

test("a new password ends every other session", async ({ page, otherPage }) => {
  await visit(page, "/register?next=/account");
  await register(page, "Cautious");
  await visit(otherPage, "/account");
  await sendCredentials(otherPage, "Sign in", "Cautious");
  await expect(myLink(otherPage, "Cautious")).toBeVisible();

  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("battery staple");
  await button(page, "Change password").click();
  await expect(page.getByText("Your password is saved")).toBeVisible();
  await page.reload();
  await expect(myLink(page, "Cautious")).toBeVisible();

  await visit(otherPage, "/account");
  await sendCredentials(otherPage, "Sign in", "Cautious");
  await expect(problem(otherPage)).toContainText("don't match");
  await sendCredentials(otherPage, "Sign in", "Cautious", "battery staple");
  await expect(myLink(otherPage, "Cautious")).toBeVisible();
});

test("a token is shown once, and works until it is revoked", async ({ page, server, request }) => {
  await signInAsNew(page, server, "Scripter");
  await page.getByLabel("Token name").fill("laptop");
  await button(page, "Create token").click();
  const token = await page.getByRole("figure", { name: "Secret" }).textContent();
  const submitByToken = () =>
    request.post(`/api/v1/games/${GAME}/submissions`, {
      headers: { Authorization: `Bearer ${token}` },
      data: { language: "python", source: "unfinished(" },
    });
  await expect(await submitByToken()).toBeOK();

  await visit(page, "/account");
  expect(await page.content()).not.toContain(token);
  await button(page, "Revoke laptop").click();
  await expect(button(page, "Revoke laptop")).toHaveCount(0);
  expect((await submitByToken()).status()).toBe(401);
});

test("the organiser link works once", async ({ page, otherPage, server, organiser }) => {
  await page.context().addCookies(organiser);
  await visit(page, "/organiser");
  await expect(page.getByRole("heading", { name: "Server failures" })).toBeVisible();

  await visit(otherPage, server.organiserLink);
  await sendCredentials(otherPage, "Create account", "Latecomer");
  await expect(problem(otherPage)).toContainText("spent");

  await signInAsNew(otherPage, server, "Latecomer");
  await visit(otherPage, server.organiserLink);
  await button(otherPage, "Make me the organiser").click();
  await expect(problem(otherPage)).toContainText("spent");
  await visit(otherPage, "/organiser");
  await expect(otherPage.getByRole("heading", { name: "For organisers only" })).toBeVisible();
});

test("a sign-in link survives a preview, works once, and leads to setting a password", async ({
  page,
  server,
  request,
}) => {
  const { signInLink } = await server.addPlayer("Invited");
  await expect(await request.get(signInLink)).toBeOK();
  await page.goto(signInLink);
  await page.getByLabel("New password").fill(PASSWORD);
  await button(page, "Set password").click();
  await expect(button(page, "Change password")).toBeVisible();
  await signOut(page);

  await page.goto(signInLink);
  await expect(problem(page)).toContainText("has been used");
  await link(page, "Sign in").click();
  await sendCredentials(page, "Sign in", "Invited");
  await expect(myLink(page, "Invited")).toBeVisible();
});
