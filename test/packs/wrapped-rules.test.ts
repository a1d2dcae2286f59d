import { test } from "vitest";
import { expectWrappedRulesToAgree } from "./wrapped-rules";

test("Crystal Rush's rules as a referee program give the built-in's matches", () =>
  expectWrappedRulesToAgree(["1", "2", "-3", "4", "9223372036854775807"]));
