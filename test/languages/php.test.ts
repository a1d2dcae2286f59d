import { expect, test } from "vitest";
import { findToolchain } from "@/runner/languages";
import { converse, needSandbox, program } from "../runner/harness";
import { testScripts } from "./scripts";

const run = (code) => converse(program("php", `<?php ${code}`));

testScripts("php", {
  project: {
    "src/miner.php": `<?php\nrequire "parts/words.php";\nfgets(STDIN);\necho START, ENDING, "\\n";`,
    "src/parts/words.php": `<?php\nrequire_once "ending.php";\ninclude __DIR__ . "/start.php";`,
    "ending.php": `<?php const ENDING = "nd";`,
    "src/parts/start.php": `<?php const START = "fou";`,
  },
  draft: "src/old.php",
  greedy: `<?php $kept = str_repeat("x", 1 << 30);`,
});

test("a warning goes to stderr, once", async () => {
  const { lines, stderr } = await run(`echo $missing, "WAIT\\n"; sleep(60);`);
  expect(lines).toEqual(["WAIT"]);
  expect(stderr[0].text.match(/Undefined variable/g)).toHaveLength(1);
});

test("the memory limit is the game's, and no php.ini is read", async () => {
  const { lines } = await run(
    `echo json_encode([ini_get("memory_limit"), php_ini_loaded_file()]), "\\n";`,
  );
  expect(lines).toEqual(['["768M",false]']);
});

test("the extensions that are listed are loaded", async () => {
  const { libraries } = await findToolchain("php");
  const { lines } = await run(`echo implode(" ", get_loaded_extensions()), "\\n";`);
  expect(libraries).toContain("ctype");
  expect(lines[0].split(" ")).toEqual(expect.arrayContaining(libraries));
});

test("an unknown function of an extension is named as the cause of the crash", async () => {
  expect((await run("gmp_nothing();")).fault.detail).toContain("its extension");
});

test("opening /dev/stdin is named as the cause of the crash", async (context) => {
  needSandbox(context);
  expect((await run(`fgets(fopen("/dev/stdin", "r"));`)).fault.detail).toContain("php://stdin");
});
