import path from "node:path";
import { asArgument } from "./files";
import { findGcc } from "./gcc";
import { firstUsable, isAtLeast, outputOf, showing } from "./search";
import { type Recipe, runProduct, type Toolchain } from "./toolchain";

const FLAGS = [
  ...["--edition=2021", "--crate-name=bot", "--cap-lints=allow"],
  ...["-Copt-level=3", "-Ccodegen-units=1", "-Cstrip=debuginfo"],
];

async function inspect(found: string): Promise<Toolchain | undefined> {
  const [description, root, gcc] = await Promise.all([
    outputOf(found, "--version"),
    // The program on the PATH is often rustup's shim, which needs a home.
    outputOf(found, "--print", "sysroot"),
    findGcc("gcc"),
  ]);
  const version = description.split(" ")[1] ?? "";
  if (!gcc || !isAtLeast(version, "1.56")) return undefined;
  const rustc = path.join(root, "bin/rustc");
  return {
    version: `rustc ${version}`,
    mounts: gcc.libraries,
    buildMounts: [...showing(rustc, path.join(root, "lib")), ...gcc.tools],
    product: "bot",
    build: ({ entry }, { product }) => ({
      commands: [[rustc, ...FLAGS, `-Clinker=${gcc.program}`, asArgument(entry), "-o", product]],
    }),
    run: runProduct,
  };
}

export const rust: Recipe = {
  startMs: 10,
  runtimeMb: 0,
  flush: "call flush() on any BufWriter",
  advice:
    "Install Rust 1.56 or later with rustup, and gcc. On Debian or Ubuntu: sudo apt-get install rustc gcc",
  find: () => firstUsable("rustc", inspect),
};
