export const MB = 1024 * 1024;

/** For a bot that is a single file. */
export const MAX_SOURCE_BYTES = 1 * MB;
/** For the files of a folder or archive together, not counting litter. */
export const MAX_UNPACKED_BYTES = 20 * MB;
/** For the files of a game pack together, and for its archive. A CodinGame jar holds its own art. */
export const MAX_PACK_BYTES = 64 * MB;
export const MAX_FILES = 500;
/** For an archive as it arrives. One that is not compressed is a little larger than its files. */
export const MAX_UPLOAD_BYTES = 21 * MB;
/** For all that a folder or archive lists, folders and litter included. */
export const MAX_LISTED = 20_000;
/** For all that a tar unpacks to. Unlike a zip's, its litter must be unpacked to get past it. */
export const MAX_TAR_BYTES = 256 * MB;
/** For the part of that which is in no file. An entry takes up to 2 KB. */
export const MAX_TAR_HEADER_BYTES = 48 * MB;
export const MAX_PATH_BYTES = 255;

/** The most that an organiser can set a player's storage quota to. */
export const MAX_QUOTA_MEGABYTES = 1_000_000;
/** The most versions on each ladder that a player can spare when they erase the older ones. */
export const MAX_VERSIONS_SPARED = 10_000;

const UNITS = ["KB", "MB", "GB", "TB"];

/** "0 KB", "3.5 MB", "1,023.9 MB", "1 GB". */
export function formatBytes(bytes: number): string {
  const power = UNITS.findLastIndex((_unit, index) => index === 0 || bytes >= 1024 ** (index + 1));
  const amount = (bytes / 1024 ** (power + 1)).toLocaleString("en", { maximumFractionDigits: 1 });
  return `${amount} ${UNITS[power]}`;
}

export function megabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}
