import {
  expect,
  firstMatch,
  GAME,
  JOURNEY,
  myLink,
  problem,
  STARTER,
  scrubber,
  signInAsNew,
  submitPython,
  test,
  visit,
} from "./site";

test.use({ playing: GAME });

const SECRETS = {
  source: "secret-of-the-source",
  stderr: "SECRET-OF-THE-STDERR",
  value: "SECRET-OF-THE-VALUE",
  buildLog: "secret-of-the-build",
};

// The bot prints its secret in capitals, so that finding it can't be finding the source.
const VALUE = `import sys\nprint("[pdata] ${SECRETS.value.toLowerCase()} = 1".upper(), file=sys.stderr)`;
const BOT = `# ${SECRETS.source}\n${VALUE}\n${STARTER.replace('"Score:"', `"${SECRETS.stderr.toLowerCase()}".upper()`)}`;

/** Keeps the text of every response and every streamed event that the page receives. */
async function recordTraffic(page) {
  const traffic = { bodies: [], events: [] };
  const isRecorded = ({ pathname }) => !/^\/_next\/static|\.watch$/.test(pathname);
  await page.route(isRecorded, async (route) => {
    const response = await route.fetch();
    traffic.bodies.push(await response.text());
    await route.fulfill({ response });
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  devtools.on("Network.eventSourceMessageReceived", ({ data }) => traffic.events.push(data));
  return traffic;
}

/** Reads every page that tells of the bots, and names the secrets that reached the browser. */
async function secretsSeen(page, { submissions, match, others }) {
  const { bodies, events } = await recordTraffic(page);
  for (const address of submissions) {
    const report = `"id":${address.split("/").at(-1)},`;
    await visit(page, address);
    await expect.poll(() => events.some((event) => event.includes(report))).toBe(true);
  }
  await visit(page, `${match}?turn=1`);
  await expect(scrubber(page)).toHaveValue("1");
  for (const address of others) await visit(page, address);
  await page.unrouteAll({ behavior: "wait" });
  const received = [...bodies, ...events].join("\n");
  return Object.keys(SECRETS).filter((kind) => received.includes(SECRETS[kind]));
}

test(
  "source, stderr, values and build log reach their owner's browser and nobody else's",
  JOURNEY,
  async ({ page, otherPage, server }) => {
    await signInAsNew(page, server, "Owner");
    const playing = await submitPython(page, BOT);
    const match = await firstMatch(page);
    const broken = await submitPython(page, `def ${SECRETS.buildLog}\n`);
    await expect(problem(page)).toContainText("rejected");
    const profile = await myLink(page, "Owner").getAttribute("href");
    const [version, again] = [playing, match].map((address) => address.split("/").at(-1));
    const editor = `/editor?version=${version}&again=${again}`;
    const gamePages = ["", editor, "/versions", "/leaderboard", "/matches"].map(
      (tab) => `/games/${GAME}${tab}`,
    );
    const pages = { submissions: [playing, broken], match, others: ["/", profile, ...gamePages] };

    expect(await secretsSeen(page, pages)).toEqual(["source", "stderr", "value", "buildLog"]);
    expect(await secretsSeen(otherPage, pages)).toEqual([]);
    await signInAsNew(otherPage, server, "Rival");
    expect(await secretsSeen(otherPage, pages)).toEqual([]);
  },
);
