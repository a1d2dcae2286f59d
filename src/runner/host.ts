import { LANGUAGE_IDS, type LanguageId } from "./language-ids";
import { LANGUAGES } from "./languages";
import { probeSandbox, type SandboxStatus } from "./sandbox/probe";
import { findToolchain, RECIPES } from "./toolchains";

export { probeSandbox };

export type LanguageStatus =
  | { id: LanguageId; name: string; available: true; version: string }
  | { id: LanguageId; name: string; available: false; advice: string };

/** What this machine can run. */
export interface Host {
  sandbox: SandboxStatus;
  languages: LanguageStatus[];
}

async function inspectLanguage(id: LanguageId): Promise<LanguageStatus> {
  const { name } = LANGUAGES[id];
  const toolchain = await findToolchain(id);
  return toolchain
    ? { id, name, available: true, version: toolchain.version }
    : { id, name, available: false, advice: RECIPES[id].advice };
}

export async function inspectHost(): Promise<Host> {
  const [sandbox, languages] = await Promise.all([
    probeSandbox(),
    Promise.all(LANGUAGE_IDS.map(inspectLanguage)),
  ]);
  return { sandbox, languages };
}
