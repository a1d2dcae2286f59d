export const echo = `use std::io::*;
    /*MISTAKE*/
    fn main() { for line in stdin().lock().lines() { println!("{}é", line.unwrap()); } }`;

export const probe = `use std::{fs, io::*};
    #[inline(never)]
    fn dive(n: u32) -> u32 { let pad = [1u8; 100]; if n == 0 { 0 } else { dive(n - 1) + unsafe { std::ptr::read_volatile(&pad)[0] as u32 } } }
    fn main() {
      let mut kept = vec![];
      for word in BufReader::new(fs::File::open("/dev/stdin").unwrap()).lines() {
        match word.unwrap().as_str() {
          "deep" => println!("{}", dive(1000000)),
          "fill" => { kept.resize(40 << 20, 1u8); println!("full") }
          "write" => { let mut log = fs::OpenOptions::new().create(true).append(true).open("bot.log").unwrap(); log.write_all(b"x").unwrap(); println!("{}", log.metadata().unwrap().len()) }
          _ => { std::process::Command::new("/bin/true").status().expect("could not spawn"); }
        }
      }
      println!("{:?}", kept);
    }`;

export const lacking = `use nosuchlib::Thing;\nfn main() {}`;

export const broken = [
  [
    'fn main() {\n  let x: i32 = "a";\n  missing();\n}',
    [2, /mismatched types/],
    [3, /cannot find function `missing`/],
  ],
];
