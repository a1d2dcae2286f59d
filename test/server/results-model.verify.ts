import { test } from "vitest";
import { range } from "@/engine";
import { actAtRandom } from "./results-model";

test.each(range(20).map((index) => index + 3))(
  "published results change only with a logged correction (seed %d)",
  actAtRandom,
);
