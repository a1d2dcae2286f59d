import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { createRateLimits } from "@/server/rate-limits";
import { openLadder } from "../support/cranked-ladder";

const ADA = { name: "Ada", password: "correct horse", address: "10.0.0.1" };

async function registered() {
  const ladder = await openLadder();
  const { signInToken } = await ladder.core.register(ADA);
  return { ...ladder, ada: ladder.core.signInWithLink(signInToken), signInToken };
}

describe("registering and signing in", () => {
  test("the password signs in under any spelling of the name, and no other does", async () => {
    const { core, ada } = await registered();
    expect(await core.signIn({ ...ADA, name: " ａｄａ " })).toEqual(ada);
    await expect(core.signIn({ ...ADA, password: "wrong" })).rejects.toThrow("don't match");
    await expect(core.register({ ...ADA, name: "ADA" })).rejects.toThrow("is taken");
  });

  test.each([
    [{ name: "  " }, "can't be empty"],
    [{ name: "x".repeat(41) }, "at most 40 characters, not 41"],
    [{ name: "a\u200bda" }, '"a\\u200bda" has an invisible character'],
    [{ password: "short" }, "8 to 200 characters, not 5"],
    [{ password: "x".repeat(201) }, "8 to 200 characters, not 201"],
  ])("%j is refused with the cause", async (change, message) => {
    const { core } = await openLadder();
    await expect(core.register({ ...ADA, ...change })).rejects.toThrow(message);
  });

  test("a name may have the joiners that its script is spelled with, but not differ by them alone", async () => {
    const { core } = await openLadder();
    const { signInToken } = await core.register({ ...ADA, name: "علی\u200cرضا" });
    expect(core.signInWithLink(signInToken).name).toBe("علی\u200cرضا");
    await expect(core.register({ ...ADA, name: "علیرضا" })).rejects.toThrow("is taken");
  });

  test("of two who register one name at once, one is told that it is taken", async () => {
    const { core } = await openLadder();
    const results = await Promise.allSettled([core.register(ADA), core.register(ADA)]);
    expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(["conflict"]);
  });

  test("a sign-in link works once, and not after its week", async () => {
    const { core, signInToken, sqlite } = await registered();
    expect(() => core.signInWithLink(signInToken)).toThrow("has been used");
    const second = await core.register({ ...ADA, name: "bob" });
    sqlite.exec("update links set expires_at = expires_at - 7 * 24 * 3600 * 1000");
    expect(() => core.signInWithLink(second.signInToken)).toThrow("over 7 days old");
  });

  test("changing the password needs the old one, and ends every session", async () => {
    const { core, ada } = await registered();
    const change = { current: ADA.password, next: "battery staple", address: ADA.address };
    await expect(core.changePassword(ada.id, { ...change, current: "" })).rejects.toThrow(
      "not your current password",
    );
    const session = core.startSession(ada.id, "A browser");
    expect(core.userOfSession(session)).toEqual(ada);
    await core.changePassword(ada.id, change);
    expect(core.userOfSession(session)).toBeNull();
    expect((await core.signIn({ ...ADA, password: change.next })).id).toBe(ada.id);
  });
});

describe("API tokens", () => {
  test("a token stands for its owner until its owner revokes it", async () => {
    const { core, player } = await openLadder();
    const [ada, bob] = [player("ada"), player("bob")];
    const { id, token } = core.createToken(ada.id, "laptop");
    expect(() => core.revokeToken(bob.id, id)).toThrow("no token");
    expect(core.userOfToken(token)).toEqual(ada);
    core.revokeToken(ada.id, id);
    expect(core.userOfToken(token)).toBeNull();
  });

  test("no file holds a token, link or password, and no other user can read the database", async () => {
    const { core, ada, dataFolder, signInToken } = await registered();
    const secrets = [
      core.createToken(ada.id, "my laptop").token,
      core.issueOrganiserToken(),
      signInToken,
    ];
    const files = fs.readdirSync(dataFolder).map((name) => path.join(dataFolder, name));
    const stored = files.map((file) => fs.readFileSync(file, "latin1")).join();
    expect(stored).toContain("my laptop");
    for (const secret of [...secrets, ADA.password]) expect(stored).not.toContain(secret);
    for (const file of files.filter((name) => /sqlite|secret/.test(path.basename(name)))) {
      expect(fs.statSync(file).mode & 0o077).toBe(0);
    }
  });
});

describe("the organiser link", () => {
  test("it makes one organiser, and is then neither accepted nor issued", async () => {
    const { core, player } = await openLadder();
    const organiserToken = core.issueOrganiserToken();
    const { signInToken } = await core.register({ ...ADA, organiserToken });
    expect(core.signInWithLink(signInToken).isOrganiser).toBe(true);
    expect(() => core.becomeOrganiser(player("bob").id, organiserToken)).toThrow("is spent");
    expect(core.issueOrganiserToken()).toBeNull();
  });

  test("only the newest one works, and a wrong one makes no account", async () => {
    const { core, player } = await openLadder();
    const [older, newer] = [core.issueOrganiserToken(), core.issueOrganiserToken()];
    await expect(core.register({ ...ADA, organiserToken: older })).rejects.toThrow("is old");
    const ada = player("ada");
    core.becomeOrganiser(ada.id, newer);
    expect(core.profile(null, ada.id).isOrganiser).toBe(true);
  });
});

describe("rate limits", () => {
  test("a class of 300 behind one address can each register thrice and mistype four times", async () => {
    const limits = createRateLimits();
    const spent = [];
    for (let pupil = 0; pupil < 300; pupil++) {
      for (let n = 0; n < 3; n++) spent.push(limits.registration.spend("school"));
      for (let n = 0; n < 5; n++) spent.push(limits.signInByAddress.spend("school"));
    }
    await expect(Promise.all(spent)).resolves.toHaveLength(2400);
    await expect(limits.signInByAddress.spend("school")).rejects.toThrow("Too many sign-ins");
  });

  test("guessing at one name is stopped, with the wait, and a classmate is not", async () => {
    const { core } = await registered();
    const guess = () => core.signIn({ ...ADA, name: "nobody" });
    for (let n = 0; n < 10; n++) await expect(guess()).rejects.toThrow("don't match");
    await expect(guess()).rejects.toThrow(/Too many wrong passwords.*Try again in \d+ /);
    expect((await core.signIn(ADA)).name).toBe("Ada");
  });

  test("registration is limited by address", async () => {
    const { core } = await openLadder();
    const attempt = (address) =>
      core.register({ name: "x", password: "", address }).catch((e) => e);
    for (let n = 0; n < 1000; n++) await attempt("one");
    expect((await attempt("one")).code).toBe("rate-limited");
    expect((await attempt("another")).code).toBe("invalid");
  });

  test("submissions are limited by player", async () => {
    const { submit, player } = await openLadder();
    const ada = player("ada");
    for (let n = 0; n < 60; n++) await submit(ada, { n });
    await expect(submit(ada, {})).rejects.toThrow("Too many submissions");
    await expect(submit(player("bob"), {})).resolves.toBeGreaterThan(0);
  });
});
