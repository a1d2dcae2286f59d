// What it takes to compile SQLite.
import { findProgram, installAdvice, offerPackages } from "../system-packages.mjs";

/** node-gyp takes each tool from one of these variables, or else looks for one of these programs. */
const TOOLS = [
  { name: "make", variables: ["MAKE", "npm_config_make"], programs: ["make"] },
  { name: "g++", variables: ["CXX"], programs: ["g++"] },
  {
    name: "python3",
    variables: ["PYTHON", "npm_config_python", "NODE_GYP_FORCE_PYTHON"],
    programs: ["python3", "python"],
  },
];

const PURPOSE = `SQLite has to be compiled for Node.js ${process.versions.node}.`;

/** better-sqlite3 offers binaries from Node.js 22 on, though a firewall may keep them away. */
export const MAY_BE_PREBUILT =
  Number.parseInt(process.versions.node, 10) >= 22 &&
  !["true", "better-sqlite3"].includes(process.env.npm_config_build_from_source);

export function missingTools() {
  // Other systems have other tools, which node-gyp finds in ways of its own.
  if (process.platform !== "linux") return [];
  const isAtHand = ({ variables, programs }) =>
    variables.some((name) => process.env[name]) || programs.some(findProgram);
  return TOOLS.filter((tool) => !isAtHand(tool)).map(({ name }) => name);
}

export function requireTools() {
  const missing = missingTools();
  if (missing.length === 0) return;
  console.error(installAdvice(missing, PURPOSE));
  process.exit(1);
}

export async function offerTools() {
  const missing = missingTools();
  if (missing.length > 0 && !(await offerPackages(missing, PURPOSE))) process.exit(1);
}
