// A pack's referee as a real process, on real workers.

import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openReplay } from "@/engine";
import { parseMessage } from "@/runner/referees/messages";
import { dataFolder, needSandbox } from "../runner/harness";
import { digitsPack, saying } from "../support/packs";
import { kitOf, playPack, pythonSource, workersFor } from "./playing";

const PRELUDE = `import json, os, socket, sys, time
setup = json.loads(input())
def say(**message): print(json.dumps(message), flush=True)
def ask(*seats, **more):
    say(ask=[{"seat": seat, "input": "go\\n", "lines": 1} for seat in seats], **more)
    return json.loads(input())["replies"]
def end(reason="", **more): say(end={"scores": [0] * setup["seats"], "reason": json.dumps(reason)}, **more)
`;

const packOf = (referee) => ({
  "game.json": '{"id": "any", "seats": [2, 3], "referee": "referee.py"}',
  "referee.py": `${PRELUDE}${referee}\n`,
});

/** What the referee put in its reason for the end. */
const toldBy = ({ replay }) => JSON.parse(replay.result.reason);
const PAIR = [saying(1), saying(2)];

describe("a match", () => {
  test("of four is ranked by score, records each fault, and opens without its pack", async () => {
    const bots = [saying(3), saying("three"), saying(7), "import sys\nsys.exit('tired')"];
    const { replay, stderr } = await playPack(digitsPack({ game: { seats: [4] } }), bots);
    expect(replay.result).toMatchObject({
      scores: [3, -1, 7, -1],
      ranks: [2, 3, 1, 3],
      faults: [null, { kind: "invalid", turn: 1 }, null, { kind: "crash", turn: 1 }],
    });
    expect(replay.result.faults[1].detail).toMatch(/a digit.*"three"/);
    expect(stderr[3]).toEqual([{ turn: 1, text: "tired\n" }]);
    expect(openReplay(JSON.parse(JSON.stringify(replay)), [])).toMatchObject({
      ok: true,
      value: { outcome: replay.result },
    });
  });

  test("the referee is told the setup, and its ranks win over its scores", async () => {
    const referee =
      'say(end={"scores": [5, 1, 1], "ranks": [2, 1, 1], "reason": json.dumps(setup)})';
    const played = await playPack(packOf(referee), [...PAIR, saying(3)]);
    expect(played.replay.result.ranks).toEqual([3, 1, 1]);
    expect(toldBy(played)).toEqual({
      protocol: 1,
      seed: "1",
      seats: 3,
      league: "bronze",
      options: {},
    });
  });

  test("a map's attributes are recorded, and a bad one is only left out", async () => {
    const referee = `ask(0, map={"size": 9, "kind": "maze", "none": None, "cells": [1]})\nend()`;
    const { record } = (await playPack(packOf(referee), PAIR)).replay;
    expect(record.map).toEqual({ size: 9, kind: "maze" });
    expect(record.mapFlaw).toBe('"cells" is neither a number nor text.');
  });

  test.each([
    [[[0, 1]], "must be an object"],
    [{ long: "x".repeat(201) }, "over 200 characters"],
    [{ ...Array(101).fill(0) }, '"100" goes past 100 keys'],
  ])("bad map %# fails no match", (map, flaw) => {
    expect(parseMessage(JSON.stringify({ ask: [], map }), 2).value.mapFlaw).toContain(flaw);
  });

  test("a seat that is out gets a fault at once, while the others play on", async () => {
    const referee = `ask(0, 1, 2)
replies = ask(2, 0, 1, invalid=[{"seat": 0, "expected": "more"}])
end([[reply["seat"], reply.get("fault") or reply["lines"]] for reply in replies])`;
    const played = await playPack(packOf(referee), [saying(1), "pass", saying(3)]);
    expect(toldBy(played)).toEqual([
      [2, ["3"]],
      [0, "crash"],
      [1, "crash"],
    ]);
    expect(played.replay.result.faults.map((fault) => fault?.kind)).toEqual([
      "invalid",
      "crash",
      undefined,
    ]);
  });

  test("a turn of no lines still reaches the bot, and limitMs is the referee's to set", async () => {
    const referee = `say(ask=[{"seat": 0, "input": "first\\n", "lines": 0}]); input()
say(ask=[{"seat": 0, "input": "", "lines": 1, "limitMs": 60000}, {"seat": 1, "input": "", "lines": 1, "limitMs": 5}])
end([reply.get("fault") or reply["lines"] for reply in json.loads(input())["replies"]])`;
    const slow = "import time\nword = input()\ntime.sleep(1.2)\nprint(word)\ninput()";
    const play = workersFor(await kitOf(packOf(referee)));
    const played = await play([slow, "while True: pass"].map(pythonSource), { noTimeout: false });
    expect(toldBy(played)).toEqual([["first"], "timeout"]);
  });

  test("no answer puts the referee out of step", async () => {
    const answer = 'a\u2028b\u0085c\u2029"}]}\\';
    const referee = `say(ask=[{"seat": 0, "input": "go\\n", "lines": 1}])
lines = sys.stdin.buffer.readline().decode().splitlines()
end([len(lines), json.loads(lines[0])["replies"][0]["lines"]])`;
    const bot = `import sys\ninput()\nsys.stdout.buffer.write(bytes(${JSON.stringify([...Buffer.from(`${answer}\n`)])}))\nsys.stdout.flush()\ninput()`;
    expect(toldBy(await playPack(packOf(referee), [bot, bot]))).toEqual([1, [answer]]);
  });

  test("a bad shape costs that shape, and not the match", async () => {
    const shapes = '[{"kind": "star"}, {"kind": "circle", "x": 1, "y": 1, "radius": 1}]';
    const referee = `ask(0)\nend(draw={"width": 9, "height": 9, "shapes": ${shapes}})`;
    const { record } = (await playPack(packOf(referee), PAIR)).replay;
    expect(record.steps[1].draw.shapes).toMatchObject([{ kind: "circle" }]);
    expect(record.drawingFlaw).toMatch(/draw\.shapes\[0\]/);
  });
});

test("a shape's null is a field left out, and an unknown field costs only itself", () => {
  const circle = { kind: "circle", x: 1, y: 1, radius: 1 };
  const drawn = (more) => {
    const draw = { width: 9, height: 9, shapes: [{ ...circle, ...more }] };
    const { value } = parseMessage(JSON.stringify({ ask: [], draw }), 2);
    return [value.draw.shapes, value.drawingFlaw];
  };
  expect(drawn({ seat: null })).toEqual([[circle], undefined]);
  expect(drawn({ color: "red" })).toEqual([[circle], expect.stringContaining('field "color"')]);
});

describe("a broken referee fails the match as ours, and its worker plays on", () => {
  const WARNS = 'print("about to go wrong", file=sys.stderr, flush=True)\n';
  test.each([
    ["prints a debug line", 'ask(0)\nprint("here", flush=True)', /not JSON.*\nLine 2 .*: here\n/],
    ["dies", "ask(0)\n1 / 0", /exited with code 1 .*referee\.py", line 11.*ZeroDivisionError/s],
    ["ends with no result", "ask(0)", /exited with code 0 before the match was over/],
    ["names a seat that doesn't exist", "ask(2)", /"ask\[0\]\.seat".* from 0 to 1.*\nLine 1 /],
    ["asks a seat twice", "ask(1, 1)", /must not name a seat twice/],
    ["gives too few scores", 'say(end={"scores": [1]})', /a number for each of the 2 seats/],
    ["neither asks nor ends", 'say(log="hm")', /either "ask" or "end"/],
    ["floods a message", 'while True: print("x" * 65536, end="")', /1 MB at once/],
    ["floods the replay", 'while True: ask(0, log="x" * 500000)', /8 MB, the limit for a match/],
    ["never ends", "while True: ask()", /limit of 10000 turns/],
    [
      "hoards memory",
      'kept = [(b"x" * 2**26, ask(0)) for _ in range(17)]\ntime.sleep(600)',
      /more than its 1024 MB/,
    ],
    ["hangs", "ask(0)\ntime.sleep(600)", /sent no message for 10 seconds/],
  ])("one that %s", async (_what, mistake, message) => {
    const sound = 'if setup["seed"] == "2": end(); sys.exit()\n';
    const play = workersFor(await kitOf(packOf(`${sound}${WARNS}${mistake}`)));
    const bots = PAIR.map(pythonSource);
    const failure = await play(bots);
    expect(failure).toEqual({
      status: "failed",
      isReferees: true,
      message: expect.stringMatching(message),
    });
    expect(failure.message).toMatch(/^The referee .*stderr:\n.*about to go wrong/s);
    expect((await play(bots, { seed: "2" })).status).toBe("played");
  });

  test("one that does not build", async () => {
    expect(await playPack(packOf("def"), PAIR)).toMatchObject({
      isReferees: true,
      message: expect.stringMatching(/^The referee does not build\..*line 8/s),
    });
  });
});

describe("a referee", () => {
  /** The attempt is also made without the sandbox, where it must succeed. */
  async function expectOnlySandboxRefuses(context, statement) {
    needSandbox(context);
    const pack = packOf(`try: ${statement}; end("done")\nexcept OSError: end("refused")`);
    const outcome = async (sandbox) => toldBy(await playPack(pack, PAIR, { sandbox }));
    expect([await outcome(false), await outcome(true)]).toEqual(["done", "refused"]);
  }

  test("can't read the data folder", async (context) => {
    const file = path.join(dataFolder, "marks.txt");
    fs.writeFileSync(file, "A secret", { mode: 0o644 });
    await expectOnlySandboxRefuses(context, `open(${JSON.stringify(file)}).read()`);
  });

  test("can't reach a listener on loopback", async (context) => {
    const server = net.createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const { port } = server.address();
    await expectOnlySandboxRefuses(context, `socket.create_connection(("127.0.0.1", ${port}))`);
  });
});
