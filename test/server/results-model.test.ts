import { test } from "vitest";
import { actAtRandom } from "./results-model";

test.each([1, 2])("published results change only with a logged correction (seed %d)", actAtRandom);
