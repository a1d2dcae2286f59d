import { describe, expect, test } from "vitest";
import { apiOf } from "../support/api";
import { NO_PASSWORD, openContest } from "../support/contest";

const PROVIDER = {
  issuer: "https://id.uni.example/",
  clientId: "botladder",
  clientSecret: "hush",
  name: "Uni",
  domains: [],
  isOnlyWayIn: false,
  trustsEmail: false,
};
const ADA = { subject: "1", email: "ada@uni.example", names: ["Ada Lovelace"] };
const UNVERIFIED = { ...ADA, email: null };
const CREDENTIALS = { password: "correct horse", address: "here" };
const siteUrl = "https://class.example";

const tokenOf = (link) => link.split("/").at(-1);

async function openSite(settings = {}) {
  const signInProvider = { ...PROVIDER, ...settings };
  const site = await openContest({}, { signInProvider });
  const { core, api, slug } = site;
  return {
    ...site,
    signInProvider,
    signIn: (claims) => core.signInWithLink(core.signInWithClaims(claims).signInToken),
    /** Enrols one player from a roster, and gives the token of their slip. */
    async enrol(name, reference) {
      const base64 = btoa(`name,id\n${name},${reference}\n`);
      const { players } = await api.contests.importRoster({ ladder: slug, base64, siteUrl });
      return tokenOf(players[0].signInLink);
    },
    register: async (name) =>
      core.signInWithLink((await core.register({ name, ...CREDENTIALS })).signInToken),
  };
}

describe("a first sign-in", () => {
  test("makes an account, which the same subject opens under any later name or address", async () => {
    const { core, signIn } = await openSite();
    const ada = signIn(ADA);
    expect(ada).toMatchObject({ name: "Ada Lovelace", isOrganiser: false, hasPassword: false });
    expect(signIn({ ...ADA, email: "king@uni.example", names: ["Ada King"] })).toEqual(ada);
    expect(core.linkedIdentity(ada.id).email).toBe("king@uni.example");
  });

  test("never joins accounts by name, and finds a free valid one that is no address", async () => {
    const { player, signIn } = await openSite();
    player("Ada Lovelace");
    const cases = [
      [["ada lovelace"], "ada lovelace 2"],
      [["Ada Lovelace"], "Ada Lovelace 3"],
      [["ada@uni.example", "in\u200bvisible", " ", "ada"], "ada"],
      [["Deleted player"], "Deleted player 2"],
      [["x".repeat(50)], "x".repeat(40)],
      [["x".repeat(50)], `${"x".repeat(38)} 2`],
      [[], "Player"],
    ];
    const given = cases.map(([names], index) =>
      signIn({ ...UNVERIFIED, subject: `${index}`, names }),
    );
    expect(given.map(({ name }) => name)).toEqual(cases.map(([, name]) => name));
  });

  test("an address that passes to someone else does not take the account along", async () => {
    const { core, signIn } = await openSite();
    const [first, second] = [signIn(ADA), signIn({ ...ADA, subject: "2" })];
    expect(second.id).not.toBe(first.id);
    expect([first, second].map(({ id }) => core.linkedIdentity(id).email)).toEqual([
      null,
      ADA.email,
    ]);
  });

  test("with registration closed, only a roster's address gets in", async () => {
    const { core, teacher, enrol, signIn } = await openSite();
    core.setRegistration(teacher, false);
    expect(() => signIn(ADA)).toThrow("no roster has your address, ada@uni.example");
    await enrol("Countess", ADA.email);
    expect(() => signIn(UNVERIFIED)).toThrow("Uni gave no verified address");
    expect(signIn(ADA).name).toBe("Countess");
  });
});

describe("a roster's account", () => {
  test("is claimed by its reference in any case, and its slip then opens nothing", async () => {
    const { core, enrol, signIn } = await openSite();
    const slip = await enrol("Countess", "Ada@Uni.example");
    core.signInWithClaims(ADA);
    expect(() => core.signInWithLink(slip)).toThrow("has been used");
    expect(signIn(ADA).name).toBe("Countess");
    expect(() => signIn({ ...ADA, subject: "2" })).toThrow("is in use");
  });

  test("is claimed by its address, which goes before its reference", async () => {
    const { sqlite, enrol, signIn } = await openSite();
    await enrol("Countess", "tutor@uni.example");
    sqlite.prepare("update members set email = ?").run(ADA.email);
    expect(signIn({ subject: "2", email: "tutor@uni.example", names: ["Tutor"] }).name).toBe(
      "Tutor",
    );
    expect(signIn(ADA).name).toBe("Countess");
  });

  test("is not claimed by an unverified address, nor by its name", async () => {
    const { core, enrol, signIn } = await openSite();
    const slip = await enrol("Ada Lovelace", ADA.email);
    expect(signIn(UNVERIFIED).name).toBe("Ada Lovelace 2");
    expect(core.signInWithLink(slip).name).toBe("Ada Lovelace");
  });

  test.each([
    [
      "in use",
      ({ core }, _id, slip) => core.signInWithLink(slip),
      "link it to Uni on the account page",
    ],
    [
      "an organiser's",
      ({ core, teacher }, id) => core.setOrganiser(teacher, id, true),
      "is in use",
    ],
    ["disabled", ({ core, teacher }, id) => core.setDisabled(teacher, id, true), "has disabled"],
  ])("is not handed over when it is %s", async (_state, change, message) => {
    const site = await openSite();
    const slip = await site.enrol("Countess", ADA.email);
    const { id } = site.core.previewLink(slip).player;
    change(site, id, slip);
    expect(() => site.signIn(ADA)).toThrow(message);
    expect(site.core.linkedIdentity(id)).toBeNull();
  });
});

test("a domain limit holds for each sign-in and link, and admits no look-alike", async () => {
  const { core, teacher, signIn } = await openSite({ domains: ["uni.example", "lab.example"] });
  expect(signIn({ ...ADA, email: "ada@lab.example" }).name).toBe("Ada Lovelace");
  for (const email of ["ada@notuni.example", "ada@uni.example.org", "ada@cs.uni.example"]) {
    expect(() => signIn({ ...ADA, email })).toThrow(
      `at uni.example or lab.example. Yours is ${email}`,
    );
  }
  expect(() => signIn(UNVERIFIED)).toThrow("no verified address");
  expect(() => core.linkIdentity(teacher.id, { ...UNVERIFIED, subject: "2" })).toThrow(
    "no verified",
  );
});

describe("linking", () => {
  test("asks for the password, and gives the account a second way in until it is undone", async () => {
    const { core, register, signIn } = await openSite();
    const owner = await register("countess");
    const { accounts } = apiOf(core, owner);
    await expect(accounts.confirmLinking({ password: "guess" })).rejects.toThrow(
      "not your current",
    );
    core.linkIdentity(owner.id, ADA);
    expect(signIn(ADA)).toEqual(owner);
    await accounts.unlinkIdentity();
    expect(await accounts.identity()).toEqual({ identity: null });
    expect(signIn(ADA).id).not.toBe(owner.id);
  });

  test("neither takes an identity from another account nor replaces one", async () => {
    const { core, teacher, signIn } = await openSite();
    const ada = signIn(ADA);
    expect(() => core.linkIdentity(teacher.id, ADA)).toThrow(
      "already opens the account “Ada Lovelace”",
    );
    expect(() => core.linkIdentity(ada.id, { ...ADA, subject: "2" })).toThrow(
      "linked to Uni already",
    );
    expect(signIn(ADA)).toEqual(ada);
  });

  test("the only way into an account can't be unlinked", async () => {
    const { core, signIn } = await openSite();
    expect(() => core.unlinkIdentity(signIn(ADA).id)).toThrow("Set a password first");
  });

  test("the same subject at another issuer is someone else", async () => {
    const { core, signInProvider, signIn } = await openSite();
    const ada = signIn(ADA);
    signInProvider.issuer = "https://other.example/";
    expect(signIn(ADA).id).not.toBe(ada.id);
    expect(core.linkedIdentity(ada.id)).toBeNull();
  });
});

describe("a linked account", () => {
  test("stays shut while it is disabled", async () => {
    const { core, teacher, signIn } = await openSite();
    const ada = signIn(ADA);
    core.setDisabled(teacher, ada.id, true);
    expect(() => signIn(ADA)).toThrow("has disabled");
    core.setDisabled(teacher, ada.id, false);
    expect(signIn(ADA)).toEqual(ada);
  });

  test("loses its identity to a reset link, as it may be an intruder's", async () => {
    const { core, teacher, signIn } = await openSite();
    const ada = signIn(ADA);
    core.issueResetLink(teacher, ada.id);
    expect(signIn(ADA).id).not.toBe(ada.id);
  });

  test("exports its identity, and erases it when it is deleted", async () => {
    const { core, sqlite, enrol, signIn } = await openSite();
    await enrol("Countess", ADA.email);
    const ada = signIn(ADA);
    expect((await core.exportOwnData(ada)).identities).toEqual([
      { issuer: PROVIDER.issuer, subject: "1", email: ADA.email },
    ]);
    await core.deleteAccount(ada, NO_PASSWORD);
    expect(sqlite.prepare("select * from identities").all()).toEqual([]);
    expect(signIn(ADA).name).toBe("Ada Lovelace");
  });
});

describe("as the only way in", () => {
  const CLOSED = "only with Uni";

  test("it closes passwords and registration to players, and not to organisers", async () => {
    const { core, teacher, signInProvider, register } = await openSite();
    const veteran = await register("veteran");
    core.linkIdentity(veteran.id, ADA);
    signInProvider.isOnlyWayIn = true;
    const { accounts } = apiOf(core, veteran);
    const given = { name: "veteran", ...CREDENTIALS };
    const newcomer = { ...given, name: "newcomer" };
    await expect(core.signIn(given)).rejects.toThrow(CLOSED);
    await expect(accounts.signInForToken(given)).rejects.toThrow(CLOSED);
    await expect(accounts.register(newcomer)).rejects.toThrow(CLOSED);
    await expect(accounts.registerForToken(newcomer)).rejects.toThrow(CLOSED);
    await expect(accounts.register({ ...newcomer, organiserToken: "" })).rejects.toThrow(
      "is spent",
    );
    await expect(accounts.changePassword({ next: "battery staple" })).rejects.toThrow(CLOSED);
    await expect(accounts.unlinkIdentity()).rejects.toThrow("lock you out");
    core.setOrganiser(teacher, veteran.id, true);
    expect(await core.signIn(given)).toMatchObject({ id: veteran.id });
  });

  test("it closes a roster's links, while a reset link lets someone in to link", async () => {
    const { core, teacher, enrol, signIn } = await openSite({ isOnlyWayIn: true });
    const slip = await enrol("Countess", "1815");
    expect(() => core.signInWithLink(slip)).toThrow("roster's links don't work");
    const { path } = core.issueResetLink(teacher, core.previewLink(slip).player.id);
    core.linkIdentity(core.signInWithLink(tokenOf(path)).id, ADA);
    expect(signIn(ADA).name).toBe("Countess");
  });
});

test("visitors learn of the provider, and nothing of its client", async () => {
  const { core } = await openSite();
  const { signInProvider } = await apiOf(core, null).site.capabilities();
  expect(signInProvider).toEqual({ name: "Uni", domains: [], isOnlyWayIn: false });
});
