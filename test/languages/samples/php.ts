export const echo = `<?php
/*MISTAKE*/
while (true) echo trim(fgets(STDIN)), "é\\n";`;

// PHP follows the link /dev/stdin by itself, and so can't open it when it is a pipe.
export const probe = `<?php
function dive($n) { return $n == 0 ? 0 : dive($n - 1) + 1; }
$input = fopen("php://stdin", "r");
while ($word = trim(fgets($input))) {
  if ($word == "deep") echo dive(1000000), "\\n";
  if ($word == "fill") { $kept = str_repeat("x", 40 << 20); echo "full\\n"; }
  if ($word == "write") { file_put_contents(__DIR__ . "/bot.log", "x", FILE_APPEND); echo strlen(file_get_contents("bot.log")), "\\n"; }
  if ($word == "spawn") fgets(popen("true", "r"));
}`;

export const lacking = `<?php require "nosuchlib";`;

export const broken = [
  ["<?php\n$a = 1\necho $a;", [3, /^syntax error/]],
  ["<?php\nfunction f() {}\n\nfunction f() {}", [4, /^Cannot redeclare/]],
  ['echo "WAIT\\n";', [1, /<\?php/]],
];
