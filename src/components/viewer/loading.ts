import type { OpenReplay, Parsed } from "@/engine";
import { prepareScreening, type Screening } from "./screening";

export type Loading =
  | { status: "loading" }
  | { status: "failed"; message: string; retry?(): void }
  | { status: "ready"; screening: Screening };

export function loaded(reading: Parsed<OpenReplay>): Loading {
  if (!reading.ok) return { status: "failed", message: reading.message };
  return { status: "ready", screening: prepareScreening(reading.value) };
}
