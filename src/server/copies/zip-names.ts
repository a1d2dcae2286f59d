// Names that unpack alike on Linux, macOS and Windows, and stay inside their folder.

/** What Windows refuses or takes for a short name, and what can't be seen. */
const UNSAFE = /[<>:"/\\|?*\p{C}]|~(?=\d)/gu;
/** Windows takes these for devices, whatever follows a dot. */
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;
/** Of the 255 that a name may have, some are kept for a number. */
const MOST_BYTES = 240;

function safeName(name: string): string {
  const characters = [...name.normalize("NFC").replace(UNSAFE, "_")];
  // Its end is kept, for the extension. A Mac may store accents apart, which takes more bytes.
  while (Buffer.byteLength(characters.join("").normalize("NFD")) > MOST_BYTES) characters.shift();
  // Windows drops the dots and spaces at the end. This also disarms "." and "..".
  const safe = characters.join("").replace(/[. ]$|^$/, "_");
  return DEVICE.test(safe) ? `_${safe}` : safe;
}

/** The same for any two names that some file system can't tell apart. */
function keyOf(name: string): string {
  return name.normalize("NFKD").toLowerCase().toUpperCase().normalize("NFKD");
}

/** Hands out the names in one folder. A name that is taken gets a number before its extension. */
export class FolderNames {
  private readonly taken = new Set<string>();

  claim(wanted: string): string {
    const safe = safeName(wanted);
    let name = safe;
    for (let number = 2; this.taken.has(keyOf(name)); number++) {
      name = safe.replace(/(?<=.)\.\w+$|$/, (extension) => `-${number}${extension}`);
    }
    this.taken.add(keyOf(name));
    return name;
  }
}

/** MOSS splits names at spaces, a shell's `*` skips a leading dot, and a leading dash makes a flag. */
export function folderNameFor(entrant: string): string {
  return entrant.replace(/\s|^[.-]/g, "_");
}

/** Gives a function that names one bot's files in turn. */
export function pathNamer(): (path: string) => string {
  const folders = new Map<string, { path: string; names: FolderNames }>();
  const root = { path: "", names: new FolderNames() };

  function place(parts: string[]): string {
    const { path, names } = folderAt(parts.slice(0, -1));
    return path + names.claim(parts.at(-1) ?? "");
  }

  function folderAt(parts: string[]): typeof root {
    if (parts.length === 0) return root;
    const key = parts.join("/");
    const folder = folders.get(key) ?? { path: `${place(parts)}/`, names: new FolderNames() };
    folders.set(key, folder);
    return folder;
  }

  return (path) => place(path.split("/"));
}
