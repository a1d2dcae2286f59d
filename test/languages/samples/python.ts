export const echo = `import sys
/*MISTAKE*/
while True: print(sys.stdin.readline().strip() + "é")`;

export const probe = `import functools, os, subprocess, sys
sys.setrecursionlimit(10**7)
# The cache makes each call go through C, and so through the real stack.
@functools.lru_cache(None)
def dive(n): return dive(n - 1) + 1 if n else 0
for word in map(str.strip, open("/dev/stdin")):
    if word == "deep": print(10 * dive(100000))
    if word == "fill": kept = b"x" * (40 << 20); print("full")
    if word == "write":
        with open(os.path.join(os.path.dirname(os.path.realpath(__file__)), "bot.log"), "a") as log: log.write("x")
        print(os.path.getsize("bot.log"))
    if word == "spawn": subprocess.run("true")`;

export const lacking = `import nosuchlib`;

export const broken = [
  ["a = 1\nif a\n    print(a)", [2, /^SyntaxError: /]],
  ["if 1:\n    print(1)\n  print(2)", [3, /^IndentationError: /]],
];
