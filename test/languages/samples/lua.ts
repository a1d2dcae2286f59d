export const echo = `local mark = "é";
/*MISTAKE*/
for line in io.lines() do io.write(line, mark, "\\n") end`;

// Lua's stack holds a million values, of which each of these calls takes three.
export const probe = `local function dive(n) return n == 0 and 0 or dive(n - 1) + 1 end
for word in io.lines("/dev/stdin") do
  if word == "deep" then print(4 * dive(250000)) end
  if word == "fill" then
    kept = {}
    for i = 1, 40 do kept[i] = ("x"):rep(1 << 20) end
    print("full")
  end
  if word == "write" then
    local log = io.open("bot.log", "a")
    print(log:write("x"):seek("end"))
    log:close()
  end
  if word == "spawn" then io.popen("true"):read() end
end`;

export const lacking = `local json = require("nosuchlib")`;

export const broken = [
  ["local a = 1\nif a print(a) end", [2, /'then' expected/]],
  ["local a = 1\n\na += 1", [3, /syntax error/]],
];
