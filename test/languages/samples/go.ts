export const echo = `package main
    /*MISTAKE*/
    import "fmt"
    func main() { for { var s string; fmt.Scan(&s); fmt.Println(s + "é") } }`;

export const probe = `package main
    import ("bytes"; "fmt"; "os"; "os/exec")
    var kept []byte
    func dive(n int) int { if n == 0 { return 0 }; return dive(n-1) + 1 }
    func main() {
      in, _ := os.Open("/dev/stdin")
      for {
        var word string
        fmt.Fscan(in, &word)
        switch word {
        case "deep": fmt.Println(dive(1000000))
        case "fill": kept = bytes.Repeat([]byte{1}, 40<<20); fmt.Println("full")
        case "write": old, _ := os.ReadFile("bot.log"); os.WriteFile("bot.log", append(old, 'x'), 0666); now, _ := os.ReadFile("bot.log"); fmt.Println(len(now))
        case "spawn": panic(exec.Command("/bin/true").Run())
        }
      }
    }`;

export const lacking = `package main\nimport _ "nosuchlib"\nfunc main() {}`;

export const broken = [
  [
    'package main\nimport "os"\nfunc main() { missing++ }',
    [2, /imported and not used/],
    [3, /undefined: missing/],
  ],
];
