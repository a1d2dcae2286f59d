import { BadPack } from "../packs/files";

export async function checkJar(_jar: Uint8Array): Promise<void> {
  throw new BadPack("CodinGame jars can't be played yet.");
}
