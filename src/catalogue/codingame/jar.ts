import { buffer } from "node:stream/consumers";
import yauzl, { type Entry } from "yauzl";
import { quote } from "@/engine";
import { messageOf } from "@/runner/errors";
import { isZip } from "@/runner/reading/zip";
import { BadPack } from "../packs/files";

/** A jar with the SDK's runner and all its libraries has about 10,000. */
const MOST_ENTRIES = 60_000;

const SDK_CLASS = "com/codingame/gameengine/core/RefereeMain.class";
const GAME_CLASS = "com/codingame/game/Referee.class";

interface JarEntry {
  /** Unpacked. No file comes out larger than this. */
  size: number;
  packedSize: number;
  read(): Promise<Buffer>;
}

/** The files of a jar by path. Nothing is unpacked until it is read. */
export async function listJar(jar: Uint8Array): Promise<Map<string, JarEntry>> {
  const bytes = Buffer.from(jar.buffer, jar.byteOffset, jar.length);
  const zip = await yauzl.fromBufferPromise(bytes, { validateEntrySizes: true });
  if (zip.entryCount > MOST_ENTRIES) {
    throw new BadPack(`The jar lists ${zip.entryCount} files, and the limit is ${MOST_ENTRIES}.`);
  }
  const entryOf = (entry: Entry): JarEntry => ({
    size: entry.uncompressedSize,
    packedSize: entry.compressedSize,
    read: async () => buffer(await zip.openReadStreamPromise(entry)),
  });
  const files = new Map<string, JarEntry>();
  for await (const entry of zip.eachEntry()) {
    if (!entry.fileName.endsWith("/")) files.set(entry.fileName, entryOf(entry));
  }
  return files;
}

export async function checkJar(jar: Uint8Array): Promise<void> {
  if (!isZip(jar)) throw new BadPack("The referee is not a jar. A jar is a zip of Java classes.");
  const files = await listJar(jar).catch((error: unknown) => {
    if (error instanceof BadPack) throw error;
    throw new BadPack(`The jar is damaged: ${quote(messageOf(error))}. Build or fetch it again.`);
  });
  if (!files.has(SDK_CLASS)) {
    const advice = files.has(GAME_CLASS)
      ? "Build it with its dependencies, as Maven's assembly or shade plugin does."
      : "Only the referee of a game that is made with that SDK can be played.";
    throw new BadPack(`The jar has no CodinGame SDK in it. ${advice}`);
  }
  if (!files.has(GAME_CLASS)) {
    throw new BadPack(
      "The jar has the CodinGame SDK but no game: there is no class com.codingame.game.Referee.",
    );
  }
}
