import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { findPrograms } from "@/runner/find-program";
import { folderWith } from "./folder-with";
import { freePort } from "./redis";

const MANUAL = path.join(import.meta.dirname, "../../docs/operating.md");

function programOf(name, debianPackage) {
  const [program] = findPrograms(name, ["/usr/sbin", "/usr/local/sbin"]);
  if (program) return program;
  throw new Error(
    `These tests need ${name}. On Debian or Ubuntu: apt-get install ${debianPackage}`,
  );
}

const NGINX = programOf("nginx", "nginx-light");
const OPENSSL = programOf("openssl", "openssl");

/** Fails if the manual no longer has a text, so that no test runs on a config it did not mean. */
function documentedConfig(changes) {
  let [, config] = /```nginx\n(.*?)```/s.exec(fs.readFileSync(MANUAL, "utf8"));
  for (const [from, to] of Object.entries(changes)) {
    expect(config).toContain(from);
    config = config.replaceAll(from, () => to);
  }
  return config;
}

function makeCertificate(folder) {
  const words = `req -x509 -newkey rsa:2048 -nodes -days 2 -keyout ladder.key -out ladder.crt
    -subj /CN=ladder -addext subjectAltName=IP:127.0.0.1`;
  execFileSync(OPENSSL, words.split(/\s+/), { cwd: folder, stdio: "pipe" });
  return path.join(folder, "ladder.crt");
}

/**
 * The manual's nginx, on loopback and in front of the upstream address, until the test ends.
 * `changes` replaces texts of its config.
 */
export async function startNginx(upstream, changes = {}) {
  const folder = folderWith();
  const certificate = makeCertificate(folder);
  const address = `127.0.0.1:${await freePort()}`;
  const site = documentedConfig({
    "listen 443": `listen ${address}`,
    "/etc/ssl": folder,
    "http://127.0.0.1:3000": upstream,
    ...changes,
  });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const config = `daemon off; master_process off; pid nginx.pid; error_log stderr;
    worker_rlimit_nofile 8192;
    events { worker_connections 4096; }
    http {
      log_format brief "$status $uri";
      access_log access.log brief;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join("\n")}
      ${site}
    }`;
  fs.writeFileSync(path.join(folder, "nginx.conf"), config);
  await launch(folder);
  return {
    url: `https://${address}`,
    certificate,
    /** Each request that has ended, as "502 /path". */
    answers: () => fs.readFileSync(path.join(folder, "access.log"), "utf8").split("\n"),
  };
}

async function launch(folder) {
  const flags = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  const child = spawn(NGINX, flags, { stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  // It writes its pid once it listens.
  const hasSettled = () => child.exitCode !== null || fs.existsSync(path.join(folder, "nginx.pid"));
  await expect.poll(hasSettled, { timeout: 120_000 }).toBe(true);
  expect(child.exitCode, log).toBeNull();
}
