import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { pipeline } from "node:stream";
import tls from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { run } from "../support/botladder-command";
import { folderWith } from "../support/folder-with";
import { startRedis, startWorker } from "../support/redis";
import { buildOf, openRedisQueue, PATIENCE, quitter } from "./support";

/** TLS in front of a Redis. It notes the name that each connection asks for, or false for none. */
async function startFront(redis, certifiedNames) {
  const folder = folderWith();
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => path.join(folder, name));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test";
  const rest = ["-addext", `subjectAltName=${certifiedNames}`, "-keyout", key, "-out", cert];
  execFileSync("openssl", [...request.split(" "), ...rest], { stdio: "ignore" });
  const names = [];
  const pair = { key: fs.readFileSync(key), cert: fs.readFileSync(cert) };
  const front = tls.createServer(pair, (socket) => {
    names.push(socket.servername);
    pipeline(socket, net.connect(redis.address), socket, () => {});
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void front.close());
  return { port: front.address().port, names, env: { NODE_EXTRA_CA_CERTS: cert } };
}

test.for([
  ["localhost", "DNS:localhost", "localhost"],
  ["127.0.0.1", "IP:127.0.0.1", false],
])(
  "every connection to rediss://%s names the host, unless it is an address",
  async (row, context) => {
    const [host, certified, sent] = row;
    const redis = await startRedis(context);
    const { port, names, env } = await startFront(redis, certified);
    const queue = await openRedisQueue(redis);
    const worker = await startWorker({ url: `rediss://${host}:${port}` }, { env });
    expect((await queue.build(buildOf(quitter()))).status).toBe("built");
    // BullMQ waits for jobs on a connection of its own.
    await expect.poll(() => names.length, PATIENCE).toBeGreaterThan(1);
    expect(new Set(names)).toEqual(new Set([sent]));
    expect(worker.output.stderr).not.toMatch(/Warning/);
  },
);

test("a certificate for another name is refused", async (context) => {
  const { port, env } = await startFront(await startRedis(context), "DNS:other.test");
  const ended = await run(["worker", "--redis", `rediss://localhost:${port}`], { env });
  expect(ended.status).toBe(1);
  expect(ended.stderr).toMatch(/^error: Can't use Redis .* does not match certificate/);
});
