import { test } from "vitest";
import { expectStarterToWork } from "./demanding";

// The languages that build at once. The others come up under verify.
test.for(["c", "javascript", "python", "typescript"])(
  "a stub's starter in %s reads every kind of input, prints text as it is, and ends with its input",
  expectStarterToWork,
);
