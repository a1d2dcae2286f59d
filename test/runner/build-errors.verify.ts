import { test } from "vitest";
import { LANGUAGE_IDS } from "@/runner/language-ids";
import { expectErrorsOnTheirLines, QUICK_TO_BUILD } from "./build-errors";

const SLOW_TO_BUILD = LANGUAGE_IDS.filter((language) => !QUICK_TO_BUILD.includes(language));

test.for(SLOW_TO_BUILD)("the editor finds each %s error's line", expectErrorsOnTheirLines);
