import path from "node:path";
import { z } from "zod";
import { sum } from "@/engine";
import { listJar } from "./jar";

/** docs/codingame.md lists these too. */
const MOST = { files: 2000, bytes: 64 * 2 ** 20 };

const FOLDER = "view/";
const ASSETS = "assets/";
const NEEDED = [/^core\/Drawer\.js$/, /^config\.js$/, /^lib\/pixi\d\.js$/];

/** The SDK's own pages, which we don't use, and the match that it shows before the real one. */
const UNWANTED = /\.html$|^view\/demo\.js$/;

const spriteSheet = z.object({ meta: z.object({ image: z.string() }) });

type Files = Map<string, Uint8Array>;

function imageOfSheet(content: Uint8Array | undefined): string | undefined {
  try {
    return spriteSheet.parse(JSON.parse(new TextDecoder().decode(content))).meta.image;
  } catch {
    return undefined;
  }
}

/** The list of what a viewer must load, which the SDK makes only as it starts its own server. */
function assetList(files: Files): string {
  const all = [...files.keys()].filter((file) => file.startsWith(ASSETS));
  const sheets = all.flatMap((file) => {
    const image = file.endsWith(".json") && imageOfSheet(files.get(file));
    return image ? { file, image: path.posix.join(path.posix.dirname(file), image) } : [];
  });
  const images = all
    .filter((file) => !/\.(json|fnt)$/.test(file) && !sheets.some(({ image }) => image === file))
    .map((file) => [file.slice(ASSETS.length), file]);
  const assets = {
    images: Object.fromEntries(images),
    sprites: sheets.map(({ file }) => file),
    fonts: all.filter((file) => file.endsWith(".fnt")),
  };
  return `export const assets = ${JSON.stringify(assets)};\n`;
}

/** A jar's `view` folder, with what the SDK would add. Undefined if it is not whole, or too large. */
export async function viewFiles(jar: Uint8Array): Promise<Files | undefined> {
  const entries = [...(await listJar(jar))]
    .filter(([name]) => name.startsWith(FOLDER) && !UNWANTED.test(name))
    .map(([name, entry]) => ({ file: name.slice(FOLDER.length), ...entry }));
  const isWhole = NEEDED.every((pattern) => entries.some(({ file }) => pattern.test(file)));
  const isTooLarge =
    entries.length > MOST.files ||
    sum(entries.map(({ size }) => size)) > MOST.bytes ||
    // Files that share their packed bytes could keep us unpacking for minutes.
    sum(entries.map(({ packedSize }) => packedSize)) > jar.length;
  if (!isWhole || isTooLarge) return undefined;
  const files: Files = new Map();
  for (const { file, read } of entries) files.set(file, await read());
  return files
    .set("assets.js", Buffer.from(assetList(files)))
    .set("demo.js", Buffer.from("export const demo = null;\n"));
}
