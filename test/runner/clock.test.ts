// These look only at what the clock charges, so they hold however busy the machine is.
import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, expect, test } from "vitest";
import { range, sum } from "@/engine";
import { command, converse, python, sit } from "./harness";
import { obedientBot, order, WARM_UP } from "./timed-bots";

beforeEach(({ skip }) => skip(process.platform !== "linux", "Only Linux has the fair clock."));

function blockEventLoop(ms) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

test("a bot is charged the processor time that it uses", async () => {
  const { replies } = await converse(obedientBot, [
    WARM_UP,
    ...range(10).map(() => order("burn 30")),
  ]);
  expect(replies.filter(({ fault }) => fault)).toEqual([]);
  const chargedMs = sum(replies.slice(1).map(({ ms }) => ms));
  const usedMs = Number(replies.at(-1).lines[0]) - Number(replies[0].lines[0]);
  expect(usedMs).toBeGreaterThanOrEqual(300);
  expect(chargedMs).toBeGreaterThan(usedMs - 20);
  expect(chargedMs).toBeLessThan(usedMs + 20);
});

test.for([
  ["thinks too long", "burn 70"],
  ["sleeps", "sleep 60000"],
  ["spreads its work over threads", "spread 150"],
  ["hands its work from one short thread to the next", "relay 150"],
])("a bot that %s times out", async ([_what, text]) => {
  expect((await converse(obedientBot, [WARM_UP, order(text)])).fault.kind).toBe("timeout");
});

test("without timeouts, a slow bot's answer counts", async () => {
  const { fault, ms } = await converse(obedientBot, [WARM_UP, order("burn 100")], {
    noTimeout: true,
  });
  expect(fault).toBeUndefined();
  expect(ms).toBeGreaterThan(90);
});

test("a bot is not charged while our event loop is busy", async () => {
  await sit([obedientBot], async (ask) => {
    await ask(WARM_UP);
    for (const _ of range(5)) {
      const reply = ask(order("burn 0"));
      blockEventLoop(120);
      expect((await reply).fault).toBeUndefined();
      expect((await reply).ms).toBeLessThan(50);
    }
  });
});

test("a bot is not charged for a full stderr pipe that we were slow to drain", async () => {
  const bot = python(
    `input(); print("ok"); input(); os.write(2, bytes(1 << 20)); print("ok"); input()`,
  );
  await sit([bot], async (ask) => {
    await ask();
    const reply = ask({ limitMs: 200 });
    blockEventLoop(500);
    expect((await reply).lines).toEqual(["ok"]);
  });
});

test("250 quick turns are charged what the bot's own processor clock shows", async () => {
  const { replies, lines } = await converse(
    obedientBot,
    range(250).map(() => WARM_UP),
  );
  expect(sum(replies.map(({ ms }) => ms))).toBeLessThan(Number(lines[0]) + 20);
});

test("a bot does not run before it is first asked", async () => {
  const { result } = await sit([python("print(time.time() * 1000)")], async (ask) => {
    await sleep(500);
    return { askedAt: Date.now(), startedAt: Number((await ask()).lines[0]) };
  });
  expect(result.startedAt).toBeGreaterThanOrEqual(result.askedAt);
});

test("thinking between turns is never free", async () => {
  await sit([obedientBot], async (ask) => {
    const replies = [await ask(WARM_UP), await ask(order("ponder 100"))];
    await sleep(400);
    replies.push(await ask(WARM_UP));
    const usedMs = Number(replies[2].lines[0]) - Number(replies[0].lines[0]);
    expect(replies[1].ms + replies[2].ms).toBeGreaterThan(usedMs - 25);
  });
});

test("a bot that thinks between turns is paused while its rival thinks", async () => {
  await sit([obedientBot, obedientBot], async (ponderer, rival) => {
    await rival(WARM_UP);
    await ponderer(WARM_UP);
    await ponderer(order("ponder 5000"));
    await rival(order("burn 600", 5000));
    expect(Number((await ponderer(WARM_UP)).lines[0])).toBeLessThan(300);
  });
});

test("a command is charged for its children's work, and not for waiting on them", async () => {
  const child =
    "import time\ninput()\nwhile time.process_time() < 0.4: pass\nprint(1, flush=True)\ninput()";
  const bot = command(`python3 -S -c '${child}'; true`);
  const { lines, ms } = await converse(bot);
  expect(lines).toEqual(["1"]);
  expect(ms).toBeGreaterThan(350);
  expect((await converse(bot, [{ limitMs: 200 }])).fault.detail).toMatch(/Stop searching sooner/);
});
