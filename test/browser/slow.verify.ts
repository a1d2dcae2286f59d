import { test } from "vitest";
import { expectTaggedToPass } from "./tagged";

test("the browser tests tagged @slow pass", () => expectTaggedToPass("@slow"));
