import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readText } from "../clock/proc";
import { messageOf } from "../errors";
import { launch } from "../launch";
import { findBubblewrap } from "./bubblewrap";
import { hasFilterFor } from "./seccomp";

export type SandboxStatus = { available: true } | Unavailable;

interface Unavailable {
  available: false;
  reason: string;
  advice: string;
}

const INSTALL = "On Debian or Ubuntu: sudo apt-get install bubblewrap";

function unavailable(reason: string, advice: string): Unavailable {
  return { available: false, reason, advice };
}

function setting(name: string): string | undefined {
  return readText(`/proc/sys/${name}`)?.trim();
}

function isInContainer(): boolean {
  return ["/.dockerenv", "/run/.containerenv"].some(existsSync) || "container" in process.env;
}

function versionOf(bubblewrap: string): string {
  try {
    return execFileSync(bubblewrap, ["--version"], { encoding: "utf8", stdio: "pipe" }).trim();
  } catch {
    return "";
  }
}

function diagnose(bubblewrap: string, complaint: string): Unavailable {
  const version = versionOf(bubblewrap);
  if (/ 0\.[0-7]\./.test(version)) {
    return unavailable(
      `${version} is too old.`,
      "Install bubblewrap 0.8 or later, which Debian 12 and Ubuntu 24.04 have.",
    );
  }
  if (isInContainer()) {
    return unavailable(
      `This container does not let bubblewrap make a sandbox (${complaint}).`,
      "Start it with --init --security-opt seccomp=unconfined " +
        "--security-opt apparmor=unconfined --security-opt systempaths=unconfined, " +
        "or run botladder outside it.",
    );
  }
  if (setting("kernel/apparmor_restrict_unprivileged_userns") === "1") {
    return unavailable(
      `AppArmor does not let bubblewrap make a user namespace (${complaint}).`,
      `Save "profile bwrap ${bubblewrap} flags=(unconfined) { userns, }" ` +
        'under the line "abi <abi/4.0>," in /etc/apparmor.d/bwrap, ' +
        "then: sudo systemctl reload apparmor",
    );
  }
  for (const name of ["user/max_user_namespaces", "kernel/unprivileged_userns_clone"]) {
    if (setting(name) !== "0") continue;
    const value = name.startsWith("user") ? 10000 : 1;
    return unavailable(
      "User namespaces are switched off.",
      `Switch them on: sudo sysctl ${name.replace("/", ".")}=${value}`,
    );
  }
  return unavailable(
    `bubblewrap could not make a sandbox (${complaint}).`,
    "It needs user namespaces and seccomp. See docs/security.md.",
  );
}

/** Tries the very sandbox that bots get, and names the cause if it does not work. */
export async function probeSandbox(): Promise<SandboxStatus> {
  if (process.platform !== "linux" || !hasFilterFor(process.arch)) {
    return unavailable(
      `The sandbox needs Linux on x64 or arm64, and this is ${process.platform} on ${process.arch}.`,
      "To run other people's bots, use a Linux machine or virtual machine.",
    );
  }
  const bubblewrap = findBubblewrap();
  if (!bubblewrap) return unavailable("bubblewrap is not installed.", INSTALL);
  try {
    const confinement = { role: "bot", mounts: [], reserveMb: 64 } as const;
    const shell = await launch({
      command: ["/bin/sh"],
      cwd: "/",
      env: {},
      stackMb: 8,
      confinement,
    });
    await shell.kill();
    return { available: true };
  } catch (error) {
    return diagnose(bubblewrap, messageOf(error));
  }
}
