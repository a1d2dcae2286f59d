import { once } from "node:events";
import http from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { playThrough } from "@/engine";
import { findGame } from "@/games";
import { jsonLines, printed, startCommand } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { playScripted } from "../support/scripted";
import { waitingBot } from "./small-bots";

const GAME = findGame("crystal-rush");
const WAITS = Array(5).fill("WAIT");
const waits = () => WAITS;

/** A match of waiting, which seat 1 loses by an invalid answer on turn 4. */
const MATCH = await playScripted(GAME, [
  waits,
  (_, turn) => (turn < 4 ? WAITS : WAITS.with(0, "OOPS")),
]);
const inputOf = (turn, seat) => playThrough(GAME, MATCH).prompts[turn - 1][seat].input;

function start(args, { replay = MATCH, bot = waitingBot(), place = "match.json", ...more } = {}) {
  const folder = folderWith({ "match.json": JSON.stringify(replay), "bot.py": bot });
  return startCommand(["repro", place, ...args], { folder, ...more });
}
const repro = (args, options) => start(args, options).ended;
const findings = async (args, options) => jsonLines(await repro([...args, "--json"], options))[0];

test("a bot that answers as in the match has no difference, and its stderr comes through", async () => {
  const bot = waitingBot('print("thinking", turn, file=sys.stderr)');
  const { status, stdout, stderr } = await repro(["bot.py", "--seat", "0"], { bot });
  expect(status).toBe(0);
  expect(stdout).toContain("4 turns, no difference");
  expect(stderr).toMatch(/bot\.py is process \d+/);
  expect(stderr).toContain("thinking 1\nthinking 2\nthinking 3\nthinking 4\n");
});

test("the bot is fed every byte of its seat's input, and nothing else", async () => {
  const bot = `import sys
def input():
    line = sys.stdin.readline()
    sys.stderr.write(line)
    return line
${waitingBot()}`;
  const { stderr } = await repro(["bot.py", "--seat", "1"], { bot });
  expect(stderr.split("add --wait.\n")[1]).toBe(
    [1, 2, 3, 4].map((turn) => inputOf(turn, 1)).join(""),
  );
});

const STRAYS = waitingBot('if turn == 2: print("WAIT\\n" * 4 + "MOVE 1 1"); continue');

test("the first answer that differs is shown with its turn and input", async () => {
  const { status, stdout } = await repro(["bot.py"], { bot: STRAYS });
  expect(status).toBe(0);
  expect(stdout).toContain(`The input of turn 2:\n  ${inputOf(2, 1).split("\n")[0]}`);
  expect(stdout).toMatch(/In the match it answered:\n( {2}WAIT\n){4}> WAIT\n/);
  expect(stdout).toContain("> MOVE 1 1");
  expect(stdout).toContain("To reach the fault on turn 4, add --keep-going.");
});

test("--keep-going feeds the rest, and counts the differences", async () => {
  expect(await findings(["bot.py", "--keep-going"], { bot: STRAYS })).toMatchObject({
    verdict: "different",
    answers: 4,
    differences: 2,
    firstDifference: { turn: 2, input: inputOf(2, 1), recorded: { lines: WAITS } },
    last: { turn: 4 },
  });
});

test("a fault that happens again is explained again", async () => {
  const bot = waitingBot('if turn == 4: print("OOPS")');
  const { stdout } = await repro(["bot.py"], { bot });
  expect(stdout).toMatch(/As in the match, the bot gave an invalid answer on turn 4\. .*"OOPS"/);
});

test.each([
  ["crashes", "1 / (2 - turn)", "crash"],
  ["floods its stdout", 'while turn == 2: print("x" * 999, end="")', "output"],
])("a bot that %s differs on that turn", async (_what, line, kind) => {
  const { firstDifference } = await findings(["bot.py"], { bot: waitingBot(line) });
  expect(firstDifference).toMatchObject({ turn: 2, actual: { fault: { kind } } });
});

test("there is no clock", async () => {
  const bot = waitingBot('if turn == 2: __import__("time").sleep(0.3)');
  expect(await findings(["bot.py", "--seat", "0"], { bot })).toMatchObject({ verdict: "same" });
});

test.each([
  ["whose stderr the replay holds", [{ name: "Ada", stderr: [] }, { name: "Bo" }], 0],
  ["that has the bot's name", [{ name: "bot.py" }, { name: "Bo" }], 0],
  ["that faulted", undefined, 1],
])("the seat is the one %s", async (_clue, players, seat) => {
  expect(await findings(["bot.py"], { replay: { ...MATCH, players } })).toMatchObject({ seat });
});

test("with no clue to the seat, it is asked for by the players' names", async () => {
  const drawn = await playScripted(GAME, [() => WAITS.with(0, "?"), () => WAITS.with(0, "?")]);
  const replay = { ...drawn, players: [{ name: "Ada\u001b[2J" }, { name: "Bo" }] };
  expect(await repro(["bot.py"], { replay })).toMatchObject({
    status: 2,
    stderr: "error: Which seat is your bot's? Give --seat 0 for Ada, or 1 for Bo.\n",
  });
});

test("--wait-at holds the named process before that turn, until Enter", async () => {
  const bot = waitingBot('print("turn", turn, "in", __import__("os").getpid(), file=sys.stderr)');
  const command = start(["bot.py", "--wait-at", "3"], { bot });
  await printed(command, "stderr", /Press Enter to send turn 3/);
  command.child.stdin.write("\n");
  const { status, stderr } = await command.ended;
  const pid = /is process (\d+)/.exec(stderr)[1];
  expect(status).toBe(0);
  expect(stderr.split("Press Enter")[1]).toContain(`turn 3 in ${pid}`);
});

test.each([
  ["for Enter", ["bot.py", "--wait"], /Press Enter/],
  ["for an answer", ["cmd:echo ready >&2; exec sleep 600"], /^ready$/m],
])("Ctrl-C while waiting %s leaves no bot running", async (_what, args, sign) => {
  const command = start(args);
  await printed(command, "stderr", sign);
  command.child.kill("SIGINT");
  const { status, stderr } = await command.ended;
  expect(status).toBe(130);
  expect(() => process.kill(Number(/is process (\d+)/.exec(stderr)[1]), 0)).toThrow("ESRCH");
});

async function serveReplay(body) {
  const requests = [];
  const server = http.createServer(({ url, headers }, response) => {
    requests.push([url, headers.authorization]);
    response.writeHead(200, { "content-type": "application/json" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

test.each(["/matches/7?turn=3", "/api/v1/matches/7/replay"])(
  "the address %s is downloaded with the token for its server",
  async (page) => {
    const { url, requests } = await serveReplay(JSON.stringify(MATCH));
    const env = { BOTLADDER_SERVER: url, BOTLADDER_TOKEN: "bl_secret" };
    expect(await findings(["bot.py"], { place: url + page, env })).toMatchObject({ answers: 4 });
    expect(requests).toEqual([["/api/v1/matches/7/replay", "Bearer bl_secret"]]);
  },
);

test.each([
  ["a damaged download", "/matches/7", "{", 1, "Match 7: This replay is damaged"],
  ["an over-size download", "/matches/7", " ".repeat(17 * 2 ** 20), 1, "over 16 MB"],
  ["a page that is no match", "/players/7", "", 2, "not a match's address"],
])("%s gives one line", async (_what, page, body, status, cause) => {
  const result = await repro(["bot.py"], { place: (await serveReplay(body)).url + page });
  expect(result).toMatchObject({ status, stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(result.stderr).toContain(cause);
});

test("a bot that does not build is refused with its own file's name", async () => {
  const { status, stderr } = await repro(["bot.py"], { bot: "def (" });
  expect(status).toBe(1);
  expect(stderr).toMatch(/does not build[\s\S]*"bot\.py", line 1/);
});
