import { test } from "vitest";
import { expectErrorsOnTheirLines, QUICK_TO_BUILD } from "./build-errors";

test.for(QUICK_TO_BUILD)("the editor finds each %s error's line", expectErrorsOnTheirLines);
