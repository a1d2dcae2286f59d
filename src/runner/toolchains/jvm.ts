// The Java virtual machine, which Java and Kotlin share.
import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { readText } from "../clock/proc";
import type { Language } from "../languages/language";
import { THREAD_STACK_MB } from "../sandbox/limits";
import type { Mount } from "../sandbox/mounts";
import { textsOf } from "./files";
import { firstUsable, isAtLeast, outputOf, showing } from "./search";
import type { Project } from "./toolchain";

const CODINGAME_VERSION = "21";
const LARGEST_STACK_MB = 1024;

const FLAGS = [
  ...["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=1"],
  ...["-Dfile.encoding=UTF-8", "-Xlog:disable", "-XX:+DisplayVMOutputToStderr"],
];

const DEBUG_AGENT = "transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:5005";

export const ON_THE_JVM = {
  runtimeMb: 32,
  // Linux keeps 15 characters of a thread's name.
  compilerThreads: ["C1 CompilerThre", "C2 CompilerThre"],
  flush: "call flush() on any PrintWriter or BufferedWriter",
  debugging: {
    env: { JAVA_TOOL_OPTIONS: `-agentlib:jdwp=${DEBUG_AGENT}` },
    advice: () => "Attach with your editor, or: jdb -attach 127.0.0.1:5005",
  },
} satisfies Partial<Language>;

export interface Jdk {
  home: string;
  version: string;
  mounts: Mount[];
}

/** Debian and Fedora keep the JVM's settings in /etc, and link to them. */
function settingsFolder(home: string): string[] {
  const link = path.join(home, "conf/security/java.security");
  const found = existsSync(link) ? /^\/etc\/[^/]+/.exec(realpathSync(link)) : null;
  return found ? [found[0]] : [];
}

async function inspect(found: string): Promise<Jdk | undefined> {
  const settings = await outputOf(found, "-XshowSettings:properties", "-version");
  const home = /java\.home = (.+)/.exec(settings)?.[1] ?? "";
  const version = /java\.version = (\S+)/.exec(settings)?.[1] ?? "";
  if (!isAtLeast(version, "11") || !existsSync(path.join(home, "bin/javac"))) return undefined;
  // conda's JVM takes libraries from the folder above its own.
  const conda = home.endsWith("/lib/jvm") ? [path.dirname(home)] : [];
  return { home, version, mounts: showing(...conda, home, ...settingsFolder(home)) };
}

/** By the JDK's own file, since asking every JVM on a machine would take a second. */
function isCodinGames(java: string): boolean {
  const release = readText(path.join(realpathSync(java), "../../release")) ?? "";
  return new RegExp(`^JAVA_VERSION="${CODINGAME_VERSION}\\b`, "m").test(release);
}

export async function findJdk(): Promise<Jdk | undefined> {
  const preferred = await firstUsable("java", async (java) =>
    isCodinGames(java) ? inspect(java) : undefined,
  );
  return preferred ?? firstUsable("java", inspect);
}

/** Starts a compiler, which is over too soon for the JVM's second compiler to pay. */
export function jvmForBuild({ home }: Jdk): string[] {
  return [path.join(home, "bin/java"), ...FLAGS, "-Xmx768m", "-XX:TieredStopAtLevel=1"];
}

export function jvmForBot({ home }: Jdk, memoryMb: number): string[] {
  const heap = [`-Xms${Math.ceil(memoryMb / 8)}m`, `-Xmx${memoryMb}m`];
  // The launcher takes the first for the main thread, and the JVM the second for all others.
  const stacks = [
    `-Xss${Math.min(memoryMb, LARGEST_STACK_MB)}m`,
    `-XX:ThreadStackSize=${THREAD_STACK_MB * 1024}`,
  ];
  return [path.join(home, "bin/java"), ...FLAGS, ...heap, ...stacks];
}

const MANIFEST = /(?:^|\/)(?:pom\.xml|build\.gradle(?:\.kts)?)$/;
const NAMED_FOLDER =
  /<resource>\s*<directory>(?:\$\{[\w.]+\}\/)?([^<]{1,255})<|\bresources\b[\s.{]{1,99}srcDirs?\b[^"'\n]{0,30}["']([^"'\n]{1,255})/g;

/** Maven's and Gradle's usual folders, and those that their manifests name. */
function resourceFolders(project: Project): string[] {
  const paths = project.files.map((file) => file.path);
  const usual = paths.flatMap(
    (file) => /^(?:.*\/)?(?:src\/)?main\/resources(?=\/)/.exec(file) ?? [],
  );
  const named = [...textsOf(project, MANIFEST)].flatMap(([manifest, text]) =>
    [...text.matchAll(NAMED_FOLDER)].map(([, maven, gradle = ""]) =>
      path.join(path.dirname(manifest), maven ?? gradle, "."),
    ),
  );
  const exists = (folder: string): boolean => paths.some((file) => file.startsWith(`${folder}/`));
  return [...new Set([...usual, ...named])].filter(exists);
}

/** The commands that put a project's resources into its jar. */
export function addResources({ home }: Jdk, project: Project, jar: string): string[][] {
  const tool = [path.join(home, "bin/jar"), ...FLAGS.map((flag) => `-J${flag}`), "-J-Xmx256m"];
  return resourceFolders(project).map((folder) => [...tool, "uf", jar, "-C", `./${folder}`, "."]);
}
