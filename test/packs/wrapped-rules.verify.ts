import { test } from "vitest";
import { range } from "@/engine";
import { expectWrappedRulesToAgree } from "./wrapped-rules";

test("Crystal Rush's rules as a referee program give the built-in's matches on 50 seeds", () =>
  expectWrappedRulesToAgree(range(50).map((index) => `${(index - 25) * 7919}`)));
