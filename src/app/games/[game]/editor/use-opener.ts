import { useRequest } from "@/components/use-request";
import type { Language } from "../draft";
import { type OwnVersion, openFile, openVersion } from "./opening";
import type { Desk } from "./use-draft";

/** Brings code to the desk. */
export interface Opener {
  /** Why the last thing could not be opened. */
  problem: string | undefined;
  takeVersion(bot: OwnVersion): void;
  takeFile(file: File): void;
  refuse(message: string): void;
  dismiss(): void;
}

export function useOpener({ draft, propose }: Desk, languages: readonly Language[]): Opener {
  const { problem, send, dismiss } = useRequest();
  return {
    problem: problem?.message,
    takeVersion: (bot) => send(async () => propose(await openVersion(bot))),
    takeFile: (file) => send(async () => propose(await openFile(file, languages, draft.language))),
    refuse: (message) => send(() => Promise.reject(new Error(message))),
    dismiss,
  };
}
