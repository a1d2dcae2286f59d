import fs from "node:fs";
import path from "node:path";
import { folderWith } from "./folder-with";

/** A search path that has every program of the given one, but for those named. */
export function pathWithout(names, searchPath = process.env.PATH) {
  const folders = searchPath.split(path.delimiter).filter((folder) => fs.existsSync(folder));
  // Reversed, so that the first of several programs with one name is kept.
  const links = folders
    .toReversed()
    .flatMap((folder) =>
      fs.readdirSync(folder).map((name) => [name, { linkTo: path.resolve(folder, name) }]),
    );
  return folderWith(Object.fromEntries(links.filter(([name]) => !names.includes(name))));
}
