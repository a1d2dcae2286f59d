export const echo = `printErr("ready");
    /*MISTAKE*/
    while (true) { undeclared = readline(); print(undeclared + "é"); }`;

export const probe = `const fs = require("node:fs");
    const dive = (n) => (n ? dive(n - 1) + 1 : 0);
    let kept;
    require("node:readline").createInterface({ input: fs.createReadStream("/dev/stdin") }).on("line", (word) => {
      if (word === "deep") print(dive(1e6));
      if (word === "fill") { kept = Array.from({ length: 40 }, () => new Array(1 << 17).fill(0.5)); print("full"); }
      if (word === "write") { fs.appendFileSync(__dirname + "/bot.log", "x"); print(fs.statSync("bot.log").size); }
      if (word === "spawn") require("node:child_process").execSync("true");
    });`;

export const lacking = `require("nosuchlib");`;

export const broken = [
  ["const a = 1;\nconst b = (2 +;", [2, /^Unexpected ";"$/]],
  ["let a;\n\nlet a;", [3, /already been declared/]],
];
