import { expect, test } from "vitest";
import { converse, needLanguage, program } from "../runner/harness";

test("a Rust bot can use all the libraries that the toolchain script installs", async (context) => {
  await needLanguage(context, "rust");
  const bot = program(
    "rust",
    `use itertools::Itertools;
    fn main() {
      let digits = regex::Regex::new("[0-9]").unwrap();
      let all = digits.find_iter("a1b2").map(|found| found.as_str()).join("+");
      let (day, hour) = (chrono::Duration::days(1), time::Duration::HOUR);
      println!("{} {} {} {} {}", all, day.num_hours(), hour.whole_minutes(), unsafe { libc::abs(-3) }, rand::random::<u8>() / 255 < 2);
    }`,
  );
  expect((await converse(bot)).lines).toEqual(["1+2 24 60 3 true"]);
});
