import { expect, test } from "vitest";
import { languageOf } from "@/runner/languages";
import { parseStub, writeStarter } from ".";

const python = (text) => writeStarter(parseStub(text).value, languageOf("python").dialect);

test("a starter follows its stub, with the comments in their places", () => {
  const stub = `read mapWidth:int
gameloop
loop 2
  loopline mapWidth ore:word(2) hasHole:bool
read id:int type:int
write MOVE join(id, "0")

INPUT
ore: "?" if unknown
stranger: is passed over

OUTPUT
MOVE id x

STATEMENT
Dig!

Then dig more.`;
  expect(python(stub)).toBe(`# Dig!
# Then dig more.
import sys

map_width = int(input())

# Each pass of this loop is one turn.
while True:
    for i in range(2):
        words = input().split(" ")
        for j in range(map_width):
            # ore: "?" if unknown
            ore = words[2 * j]
            has_hole = words[2 * j + 1] != "0"

    id, type = map(int, input().split())

    # To debug: print("text", file=sys.stderr)
    # MOVE id x
    print("MOVE", id, "0", flush=True)
`);
});

test.each([
  ["a keyword gets a _", "read class:int", "class_ = int"],
  ["a name read twice is numbered", "read n:int\nread n:int\nloop n write A", "range(n2)"],
  ["two loops may share a name", "loop 2 read x:int\nloop 3 read x:long", "(3):\n    x = "],
  ["a counter gives way", "loop 2 read i:int", "for j in range(2):\n    i = "],
  ["a string before another value is a word", "read a:string(5) b:int", "a = words[0]"],
  ["a write goes on to an empty line", "loop 2 write A\nB\n\nwrite C", '    print("B"'],
  ["a command ends a write", "write A\nread x:int", "x = int"],
  ["commands may follow a section", "write A\n\nOUTPUT\nfirst\n\nread x:int", "x = int"],
  ["each OUTPUT has its write", "write A\n\nOUTPUT\na\n\nwrite B\n\nOUTPUT\nb", '# b\nprint("B"'],
  ["line ends and spacing are free", "\uFEFF read\tx: int  y:word\r\nwrite A\r\n", "y = words[1]"],
])("%s", (_rule, stub, code) => {
  expect(python(stub)).toContain(code);
});

test.each([
  ["read a:int\n\nraed b:int", 'Line 3: Unknown command "raed". Choose from: read, write, loop,'],
  ["read a:integer", 'Line 1: Unknown type "integer". Choose from: int, long, float, bool, word('],
  ["read a", 'Line 1: Expected NAME:TYPE, such as myScore:int, but got "a".'],
  ["read a;b:int", 'but got "a;b:int"'],
  ["read n:int w:word(3)\nloop w write A", 'Unknown variable "w". Choose from: n.'],
  ["loop 2 read n:int\nloop n write A", "Line 2: A loop's count is a number, or an int that"],
  ["write A\nwrite join(x)", "Line 2: join() takes text in quotes, and variables read earlier"],
  ["loop 2\n\n", 'Line 1: Unknown command for a loop "". Choose from: read, write, loop, loopline'],
  ["loop 2 gameloop", 'Unknown command for a loop "gameloop"'],
  ["gameloop\nwrite A\ngameloop", "Line 3: A stub has only one gameloop."],
  ["read a:int\ngameloop", "It has no command after its gameloop"],
  ["", "It has no command,"],
  ["read a:word(100001)", 'Line 1: "100001" is over the limit of 100000.'],
  [`${"loop 2 ".repeat(9)}write A`, "Line 1: Loops nest at most 8 deep."],
  ["read a:int\n".repeat(501), "Line 501: A stub has at most 500 variables."],
  ["write A\n".repeat(3000), "It is over the limit of 20000 characters."],
])("mistake %# is named", (stub, message) => {
  expect(parseStub(stub)).toEqual({ ok: false, message: expect.stringContaining(message) });
});
