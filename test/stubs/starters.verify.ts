import { test } from "vitest";
import { LANGUAGE_IDS } from "@/runner/language-ids";
import { expectStarterToWork } from "./demanding";

test.for(LANGUAGE_IDS)(
  "a stub's starter in %s reads every kind of input, prints text as it is, and ends with its input",
  expectStarterToWork,
);
