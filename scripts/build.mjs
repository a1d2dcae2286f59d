// Builds the package. Usage: node scripts/build.mjs [cli] [viewer] [library] [site]; by default all.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const root = path.dirname(import.meta.dirname);
process.chdir(root);

function runTool(name, ...args) {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  // Output goes to stderr, so that `npm pack --json` stays JSON.
  execFileSync(path.join("node_modules", ".bin", name), args, { stdio: ["ignore", 2, 2], env });
}

async function buildCommand() {
  fs.rmSync("dist/chunks", { recursive: true, force: true });
  await build({
    entryPoints: {
      cli: "src/cli/launch.ts",
      worker: "src/runner/worker.ts",
      analyst: "src/server/analysis/thread.ts",
      copies: "src/server/copies/thread.ts",
      offloaded: "src/server/offloaded.ts",
    },
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    // Commands load their code on demand, so that `play` never loads the server's.
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20",
    external: ["next", "better-sqlite3", "esbuild", "bullmq", "ioredis", "tinypool"],
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
  fs.chmodSync("dist/cli.js", 0o755);
}

/** Ships a game's statements and starters, and each house bot as one JavaScript source. */
async function buildGameFiles(game) {
  const from = path.join("src/games", game);
  const to = path.join("dist/games", game);
  fs.rmSync(to, { recursive: true, force: true });
  const statements = fs.readdirSync(from).filter((name) => /^statement\b.*\.md$/.test(name));
  for (const name of [...statements, "starters"]) {
    fs.cpSync(path.join(from, name), path.join(to, name), { recursive: true });
  }
  const bots = fs.readdirSync(path.join(from, "bots")).filter((name) => name.endsWith(".bot.ts"));
  await build({
    entryPoints: bots.map((name) => ({
      in: path.join(from, "bots", name),
      out: path.basename(name, ".bot.ts"),
    })),
    outdir: path.join(to, "bots"),
    bundle: true,
    platform: "node",
    format: "iife",
    target: "node20",
  });
}

/** Ships the files of the pack that `game init` writes. */
function copyTemplate() {
  fs.rmSync("dist/template", { recursive: true, force: true });
  const filter = (file) => !file.endsWith(".ts");
  fs.cpSync("src/catalogue/template", "dist/template", { recursive: true, filter });
}

async function buildCli() {
  const games = fs
    .readdirSync("src/games")
    .filter((name) => fs.existsSync(path.join("src/games", name, "statement.md")));
  await Promise.all(games.map(buildGameFiles));
  copyTemplate();
  await buildCommand();
}

/** The pages of `view` and `league --open`: the site's components and styles, with no server behind them. */
async function buildViewer() {
  const outdir = "dist/viewer";
  fs.rmSync(outdir, { recursive: true, force: true });
  const options = { bundle: true, minify: true, loader: { ".woff2": "file" } };
  await build({
    ...options,
    entryPoints: {
      viewer: "src/components/viewer/standalone.tsx",
      league: "src/components/league/standalone.tsx",
    },
    outdir,
    // The built-in games are a file of their own, which a pack's replay never asks for.
    splitting: true,
    format: "esm",
  });
  const from = path.resolve("src/app/globals.css");
  const { default: postcss } = await import("postcss");
  const { default: tailwind } = await import("@tailwindcss/postcss");
  const { css } = await postcss([tailwind()]).process(fs.readFileSync(from), { from });
  await build({
    ...options,
    outfile: path.join(outdir, "site.css"),
    stdin: { contents: css, loader: "css", resolveDir: path.dirname(from) },
  });
  fs.copyFileSync("src/components/viewer/standalone.html", path.join(outdir, "index.html"));
  fs.copyFileSync("src/components/league/standalone.html", path.join(outdir, "league.html"));
  fs.copyFileSync("public/logo.svg", path.join(outdir, "logo.svg"));
}

async function buildLibrary() {
  for (const folder of ["dist/lib", "dist/types"]) {
    fs.rmSync(folder, { recursive: true, force: true });
  }
  await build({
    entryPoints: { engine: "src/engine/index.ts", games: "src/games/index.ts" },
    outdir: "dist/lib",
    bundle: true,
    splitting: true,
    platform: "neutral",
    format: "esm",
  });
  runTool("tsc", "--project", "scripts/tsconfig.library.json");
  runTool("tsc-alias", "--project", "scripts/tsconfig.library.json", "--resolve-full-paths");
  // Node's resolution needs ".js" on each import, which tsc-alias adds only where that file exists.
  for (const name of fs.readdirSync("dist/types", { recursive: true })) {
    if (name.endsWith(".js")) fs.rmSync(path.join("dist/types", name));
  }
}

function buildSite() {
  runTool("next", "build");
  // Next links native packages in here, and `npm pack` drops the links. They belong to the core.
  if (fs.existsSync(".next/node_modules")) {
    throw new Error("The site imports a native package. It may take only types from src/server.");
  }
}

const STEPS = {
  cli: { title: "the command, the workers and the house bots", run: buildCli },
  viewer: { title: "the pages for replay files and local leagues", run: buildViewer },
  library: { title: "the library and its types", run: buildLibrary },
  site: { title: "the site (about a minute the first time)", run: buildSite },
};

const asked = process.argv.slice(2);
for (const [name, { title, run }] of Object.entries(STEPS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.error(`Building ${title}…`);
  await run();
}
