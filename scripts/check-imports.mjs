// Holds imports to one direction, as docs/architecture.md draws it.
import { cruise, format } from "dependency-cruiser";
import extractTsConfig from "dependency-cruiser/config-utl/extract-ts-config";

/** For each folder of `src`, the others that it may import, and those it may take only types from. */
const LAYERS = {
  engine: { uses: [] },
  ranking: { uses: [] },
  games: { uses: ["engine"] },
  stub: { uses: ["engine"] },
  similarity: { uses: ["engine"] },
  runner: { uses: ["engine", "games", "stub"], types: ["similarity"] },
  queue: { uses: ["engine", "runner"] },
  catalogue: { uses: ["engine", "games", "runner", "stub"], types: ["similarity"] },
  server: { uses: ["engine", "catalogue", "ranking", "runner", "queue", "similarity"] },
  api: {
    uses: ["engine", "ranking", "runner/reading/limits"],
    types: ["server"],
  },
  components: {
    uses: ["engine", "ranking", "games", "api"],
    types: ["server", "cli/league/report-shape"],
  },
  app: {
    uses: ["engine", "ranking", "api", "components", "runner/reading/limits"],
    types: ["server"],
  },
  cli: {
    uses: [
      "engine",
      "catalogue",
      "ranking",
      "runner",
      "queue",
      "server",
      "similarity",
      "api/bridge",
      "api/outputs",
    ],
  },
};

/**
 * The floors of `server`, the top first. A part imports only the floors below it: not those above,
 * nor its neighbours, and not even their types. A list is one part that has several names.
 */
const SERVER_FLOORS = [
  [["core", "guest", "services", "background", "analysis", "operating"]],
  ["commands"],
  ["queries"],
  ["scheduler", "copies"],
  ["contests", "workbench"],
  ["ladder", "series"],
  ["seating"],
  ["accounts", "games", "submissions", "matches"],
  [
    [
      "database",
      "context",
      "data-folder",
      "entrants",
      "full-disk",
      "offload",
      "offloaded",
      "offered-languages",
      "plain-text",
      "rate-limits",
      "refusal",
      "settings",
      "side-thread",
      "sign-in-provider",
      "time",
    ],
  ],
];

const GATE = "src/server/queries/visibility.ts";

/** Every file of `queries` must import the gate, but for these, which read no results. */
const UNGATED_QUERIES = ["changes", "context", "queue", "visibility"];

const within = (folders) => `^src/(${folders.join("|")})[/.]`;

function layerRules([layer, { uses, types = [] }]) {
  const from = { path: within([layer]) };
  const allowed = within([layer, ...uses, ...types]);
  const rules = [{ name: `${layer}-layer`, from, to: { path: "^src/", pathNot: allowed } }];
  if (types.length === 0) return rules;
  const to = { path: within(types), dependencyTypesNot: ["type-only"] };
  return [...rules, { name: `${layer}-takes-only-types`, from, to }];
}

const withinServer = (names) => within(names.flat(2).map((name) => `server/${name}`));

function floorRules(parts, index) {
  return parts.map((part) => ({
    name: "server-floors",
    from: { path: withinServer([part]) },
    to: {
      path: "^src/server/",
      pathNot: withinServer([[part], ...SERVER_FLOORS.slice(index + 1)]),
    },
  }));
}

const RULES = [
  ...Object.entries(LAYERS).flatMap(layerRules),
  ...SERVER_FLOORS.flatMap(floorRules),
  {
    name: "on-no-floor",
    from: { path: "^src/server/", pathNot: withinServer(SERVER_FLOORS) },
    to: {},
  },
  {
    name: "only-the-gate-finds-ladders",
    from: { path: "^src/server/queries/", pathNot: GATE },
    to: { path: "^src/server/games/ladders\\.ts$", dependencyTypesNot: ["type-only"] },
  },
  { name: "unknown-folder", from: { pathNot: within(Object.keys(LAYERS)) }, to: { path: "^src/" } },
  { name: "unresolved", from: {}, to: { couldNotResolve: true, path: "^(@/|\\.)" } },
  { name: "cycle", from: {}, to: { circular: true } },
  {
    name: "runs-in-a-browser",
    from: { path: within(["engine", "ranking", "games", "similarity", "components"]) },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "bots-stay-out-of-the-rules",
    from: { pathNot: "^src/games/[^/]+/bots/" },
    to: { path: "^src/games/[^/]+/(bots|starters)/" },
  },
  {
    name: "only-the-list-names-a-game",
    from: { pathNot: "^src/games/([^/]+/|index\\.ts$)" },
    to: { path: "^src/games/[^/]+/" },
  },
  {
    name: "games-stand-alone",
    from: { path: "^src/games/([^/]+)/" },
    to: { path: "^src/games/[^/]+/", pathNot: "^src/games/$1/" },
  },
];

const options = {
  validate: true,
  ruleSet: {
    forbidden: RULES.map((rule) => ({ ...rule, severity: "error" })),

    options: { tsConfig: { fileName: "tsconfig.json" } },
  },
  tsPreCompilationDeps: true,
  doNotFollow: { path: "node_modules" },
  exclude: { path: "^src/.*(\\.(test|verify)\\.ts$|/fixtures/)" },
};
const { output } = await cruise(
  ["src"],
  options,
  {},
  { tsConfig: extractTsConfig("tsconfig.json") },
);
console.log((await format(output, { outputType: "err" })).output);

// With a TypeScript that it does not support, dependency-cruiser reads nothing and finds no fault.
const unseen = Object.keys(LAYERS).filter(
  (layer) => !output.modules.some(({ source }) => source.startsWith(`src/${layer}/`)),
);
if (unseen.length > 0) console.error(`dependency-cruiser saw no modules in: ${unseen.join(", ")}`);

const ungated = output.modules.filter(({ source, dependencies }) => {
  const name = /^src\/server\/queries\/(.+)\.ts$/.exec(source)?.[1];
  const asksGate = dependencies.some(({ resolved }) => resolved === GATE);
  return name && !UNGATED_QUERIES.includes(name) && !asksGate;
});
for (const { source } of ungated) console.error(`${source} reads without asking ${GATE}`);

process.exitCode = unseen.length + ungated.length > 0 || output.summary.error > 0 ? 1 : 0;
