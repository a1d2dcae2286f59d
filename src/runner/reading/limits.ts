const MB = 1024 * 1024;

/** For a bot that is a single file. */
export const MAX_SOURCE_BYTES = MB;
/** For the files of a folder or zip together, not counting litter. */
export const MAX_UNPACKED_BYTES = 20 * MB;
/** For the files of a game pack together, and for its zip. A CodinGame jar holds its own art. */
export const MAX_PACK_BYTES = 64 * MB;
export const MAX_FILES = 500;
/** For a zip as it arrives. One that is not compressed is a little larger than its files. */
export const MAX_UPLOAD_BYTES = 21 * MB;
/** For all that a folder or zip lists, folders and litter included. */
export const MAX_LISTED = 20_000;
export const MAX_PATH_BYTES = 255;

export function megabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}
