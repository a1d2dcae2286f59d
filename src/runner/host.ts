import { allLanguages, findToolchain } from "./languages";
import type { Language } from "./languages/language";
import { probeSandbox, type SandboxStatus } from "./sandbox/probe";
import type { LanguageId } from "./source";
import { describeToolchain } from "./toolchains/toolchain";

export { probeSandbox };

export type LanguageStatus = { id: LanguageId; name: string; extensions: string[] } & (
  | { available: true; version: string }
  | { available: false; advice: string }
);

/** What this machine can run. */
export interface Host {
  sandbox: SandboxStatus;
  languages: LanguageStatus[];
}

async function inspectLanguage({
  id,
  name,
  extensions,
  advice,
}: Language): Promise<LanguageStatus> {
  const toolchain = await findToolchain(id);
  return toolchain
    ? { id, name, extensions, available: true, version: describeToolchain(toolchain) }
    : { id, name, extensions, available: false, advice };
}

export async function inspectHost(): Promise<Host> {
  const [sandbox, languages] = await Promise.all([
    probeSandbox(),
    Promise.all(allLanguages().map(inspectLanguage)),
  ]);
  return { sandbox, languages };
}
