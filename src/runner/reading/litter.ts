/** Whether there is a file at a path, in the folder or archive that is being read. */
export type HasFile = (path: string) => boolean;

const LITTER = [
  // Hidden files: .git, .vscode, .DS_Store, and secrets such as .env.
  /(?:^|\/)\./,
  /(?:^|\/)(?:__MACOSX|Thumbs\.db|desktop\.ini|Icon\r|#[^/]*#)(?:\/|$)/i,
  /(?:~|\.(?:swp|bak|orig|pyc|class|o))$/i,
  /(?:^|\/)(?:__pycache__|node_modules|venv|target|obj|bin\/Debug|bin\/Release)(?:\/|$)/,
  /(?:^|\/)cmake-build-[\w-]+\//,
];

const BUILD_OUTPUT = [
  /(?:^|\/)(?:CMakeFiles|dist-newstyle)\//,
  /\.(?:cm[iox]|ppu)$/,
  /(?:^|\/)(?:CMakeCache\.txt|cmake_install\.cmake|CTestTestfile\.cmake)$/,
];

/** A player might choose these names too, so they are a tool's only beside one of its own files. */
const OUTPUT_FOLDERS = [
  {
    folder:
      /(?<=^|\/)build\/(?:classes|libs|tmp|generated|kotlin|resources|reports|test-results|distributions|install)\//,
    beside: ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"],
  },
  {
    folder: /(?<=^|\/)_build\//,
    beside: ["dune-project", "dune-workspace", "_tags", "_build/_log", "mix.exs", "rebar.config"],
  },
];

/**
 * What systems, editors and compilers leave among anyone's files. A folder's path ends in `/`.
 * A pack is named by its content, so a pattern added here would make another pack of one in use.
 */
export function isLitter(path: string): boolean {
  return LITTER.some((pattern) => pattern.test(path));
}

/** The same, and what build tools leave in a project. */
export function isBotLitter(path: string, hasFile: HasFile): boolean {
  return (
    isLitter(path) ||
    BUILD_OUTPUT.some((pattern) => pattern.test(path)) ||
    OUTPUT_FOLDERS.some(({ folder, beside }) => {
      const start = path.search(folder);
      return start >= 0 && beside.some((name) => hasFile(path.slice(0, start) + name));
    })
  );
}
