import type { Source } from "../../source";

export function jarRefereeSource(jar: Uint8Array): Source {
  return {
    language: "java",
    entry: "Launcher.java",
    files: [{ path: "referee.jar", content: jar }],
  };
}
