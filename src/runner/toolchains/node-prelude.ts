/**
 * Loaded before every JavaScript and TypeScript bot. It adds CodinGame's globals, and makes output
 * synchronous: a bot that loops on `readline()` never lets Node's own streams catch up.
 */
export const NODE_PRELUDE = String.raw`"use strict";
const { readSync, writeSync } = require("node:fs");
const { format } = require("node:util");

// A bot that touches process.stdin makes the descriptor non-blocking.
function blocking(call) {
  for (;;) {
    try {
      return call();
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.2);
    }
  }
}

function write(fd, data) {
  const bytes = Buffer.from(data);
  for (let done = 0; done < bytes.length; ) done += blocking(() => writeSync(fd, bytes, done));
}

const chunk = Buffer.allocUnsafe(1 << 16);
let input = "";
let start = 0;

globalThis.readline = () => {
  let end = input.indexOf("\n", start);
  while (end < 0) {
    const length = blocking(() => readSync(0, chunk, 0, chunk.length, null));
    if (length === 0) return null;
    input = input.slice(start) + chunk.latin1Slice(0, length);
    start = 0;
    end = input.indexOf("\n");
  }
  const line = input.slice(start, end);
  start = end + 1;
  return line;
};

const printer = (fd) => (...values) => write(fd, format(...values) + "\n");
globalThis.print = console.log = console.info = console.debug = printer(1);
globalThis.printErr = console.error = console.warn = printer(2);

for (const [name, fd] of [["stdout", 1], ["stderr", 2]]) {
  let stream;
  const create = () => {
    const { Writable } = require("node:stream");
    const send = (data, _encoding, done) => done(void write(fd, data));
    return Object.assign(new Writable({ write: send }), { fd });
  };
  Object.defineProperty(process, name, { configurable: true, get: () => (stream ??= create()) });
}
`;
