import { expect, test, vi } from "vitest";
import { hireReferee } from "@/runner/referees";

vi.mock("@/runner/find-program", () => ({ findPrograms: () => [] }));

test("a machine with no Java names the jar as the reason that it needs one", async () => {
  const referee = { protocol: "codingame", program: { language: "java" } };
  await expect(hireReferee(referee, {})).rejects.toThrow(
    "This game's referee is a CodinGame jar, and Java is not installed. Install a JDK",
  );
});
