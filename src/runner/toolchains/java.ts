import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { programFiles } from "./files";
import { JAVA_BUILDER } from "./java-builder";
import { firstUsable, isAtLeast, outputOf, showing } from "./search";
import type { Recipe, Toolchain } from "./toolchain";

const FLAGS = [
  ...["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=1"],
  ...["-Dfile.encoding=UTF-8", "-Xlog:disable", "-XX:+DisplayVMOutputToStderr"],
];

/** Debian and Fedora keep the JVM's settings in /etc, and link to them. */
function settingsFolder(home: string): string[] {
  const link = path.join(home, "conf/security/java.security");
  const found = existsSync(link) ? /^\/etc\/[^/]+/.exec(realpathSync(link)) : null;
  return found ? [found[0]] : [];
}

async function inspect(found: string): Promise<Toolchain | undefined> {
  const settings = await outputOf(found, "-XshowSettings:properties", "-version");
  const home = /java\.home = (.+)/.exec(settings)?.[1] ?? "";
  const version = /java\.version = (\S+)/.exec(settings)?.[1] ?? "";
  if (!isAtLeast(version, "11") || !existsSync(path.join(home, "bin/javac"))) return undefined;
  const java = path.join(home, "bin/java");
  // conda's JVM takes libraries from the folder above its own.
  const conda = home.endsWith("/lib/jvm") ? [path.dirname(home)] : [];
  return {
    version: `Java ${version}`,
    mounts: showing(...conda, home, ...settingsFolder(home)),
    supportFiles: { "Builder.java": JAVA_BUILDER },
    product: "bot.jar",
    build(source, { home, product, scratch }) {
      const builder = [
        java,
        ...FLAGS,
        "-Xmx768m",
        "-XX:TieredStopAtLevel=1",
        `${home}/Builder.java`,
      ];
      return { commands: [[...builder, product, `${scratch}/classes`, ...programFiles(source)]] };
    },
    run: (_entry, { product }, memoryMb) => ({
      command: [
        java,
        ...FLAGS,
        `-Xms${Math.ceil(memoryMb / 8)}m`,
        `-Xmx${memoryMb}m`,
        "-Xss8m",
        "-jar",
        product,
      ],
    }),
  };
}

export const java: Recipe = {
  startMs: 250,
  runtimeMb: 32,
  flush: "call flush() on any PrintWriter or BufferedWriter",
  advice:
    "Install a JDK, version 11 or later. On Debian or Ubuntu: sudo apt-get install default-jdk-headless",
  find: () => firstUsable("java", inspect),
};
