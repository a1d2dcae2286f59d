export const echo = `mark = "é"
/*MISTAKE*/
loop { puts gets.chomp + mark }`;

export const probe = `def dive(n) = n == 0 ? 0 : dive(n - 1) + 1
File.foreach("/dev/stdin", chomp: true) do |word|
  case word
  when "deep" then puts dive(1_000_000)
  when "fill" then $kept = "x" * (40 << 20); puts "full"
  when "write" then File.write("#{__dir__}/bot.log", "x", mode: "a"); puts File.size("bot.log")
  when "spawn" then \`true\`
  end
end`;

export const lacking = `require "nosuchlib"`;

export const broken = [
  ["a = 1\nputs(a))\nputs a", [2, /syntax error/]],
  ["a = 1\n\ndef f; B = 2; end", [3, /dynamic constant assignment|syntax error/]],
];
