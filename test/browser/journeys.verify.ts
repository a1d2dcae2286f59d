import { test } from "vitest";
import { expectTaggedToPass } from "./tagged";

test("the browser tests tagged @journey pass", () => expectTaggedToPass("@journey"));
