import type { Parsed } from "@/engine";
import type { LanguageId } from "@/runner/language-ids";

export type Stub = string;

export function parseStub(text: string): Parsed<Stub> {
  return { ok: true, value: text };
}

export function starterFromStub(_stub: Stub, _language: LanguageId): string | undefined {
  return undefined;
}
