import { Download, FolderOpen, RotateCcw } from "lucide-react";
import { type ChangeEvent, type ReactElement, useEffect, useEffectEvent, useRef } from "react";
import type { Starter, SubmissionSummary } from "@/api/types";
import { Notice } from "@/components/ui/notice";
import { useRequest } from "@/components/use-request";
import { isLanguageId } from "@/runner/language-ids";
import type { Language } from "../draft";
import { LanguageOptions } from "../language-select";
import { openFile, openVersion } from "./opening";
import type { Desk } from "./use-draft";

export interface Library {
  languages: Language[];
  starters: Starter[];
  versions: SubmissionSummary[];
  /** The version that the address asks for. */
  wanted: SubmissionSummary | null;
}

/** Chooses what is in the editor. */
export function Toolbar({ desk, library }: { desk: Desk; library: Library }): ReactElement {
  const { languages, starters, versions, wanted } = library;
  const { draft, starter, offer, propose } = desk;
  const { problem, send } = useRequest();
  const fileInput = useRef<HTMLInputElement>(null);

  function takeVersion(bot: SubmissionSummary | null | undefined): void {
    if (bot) send(async () => propose(await openVersion(bot)));
  }

  function takeFile({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) send(async () => propose(await openFile(file, starters, draft.language)));
    target.value = "";
  }

  const takeWanted = useEffectEvent(() => {
    const url = new URL(location.href);
    if (!url.searchParams.has("version")) return;
    takeVersion(wanted);
    // Otherwise a reload would offer it again, in place of the work done on it since.
    url.searchParams.delete("version");
    history.replaceState(null, "", url);
  });
  useEffect(() => takeWanted(), []);

  return (
    <div className="space-y-2 border-b-2 p-2">
      <div className="flex flex-wrap items-center gap-x-1 gap-y-2">
        <select
          aria-label="Language"
          value={draft.language}
          onChange={({ target: { value } }) => isLanguageId(value) && desk.switchTo(value)}
          className="field field-small mr-auto w-44 font-bold"
        >
          <LanguageOptions languages={languages} />
        </select>
        {versions.length > 0 && (
          <select
            aria-label="Open a version"
            value=""
            onChange={({ target }) =>
              takeVersion(versions.find(({ id }) => `${id}` === target.value))
            }
            className="field field-small w-auto"
          >
            <option value="">Open a version…</option>
            {versions.map(({ id, version, status }) => (
              <option key={id} value={id}>
                v{version}, {status}
              </option>
            ))}
          </select>
        )}
        <input ref={fileInput} type="file" hidden onChange={takeFile} />
        <button type="button" className="tool" onClick={() => fileInput.current?.click()}>
          <FolderOpen size={16} /> Open a file
        </button>
        <button
          type="button"
          className="tool"
          onClick={() => download(starter?.fileName ?? "bot.txt", draft.source)}
        >
          <Download size={16} /> Download
        </button>
        {starter && (
          <button
            type="button"
            title="Go back to the starter"
            className="tool"
            onClick={() => propose({ ...starter, name: "the starter" })}
          >
            <RotateCcw size={16} /> Reset
          </button>
        )}
      </div>
      {problem && <Notice tone="bad">{problem.message}</Notice>}
      <div aria-live="polite" className="empty:hidden">
        {offer && (
          <Notice tone="info">
            <p>
              Replace your {languages.find(({ id }) => id === offer.language)?.name} draft with{" "}
              <b>{offer.name}</b>?
            </p>
            <p className="flex flex-wrap gap-2">
              <button
                type="button"
                className="button button-small"
                onClick={() => desk.answer(true)}
              >
                Replace it
              </button>
              <button
                type="button"
                className="button button-small"
                onClick={() => desk.answer(false)}
              >
                Keep my draft
              </button>
            </p>
          </Notice>
        )}
      </div>
    </div>
  );
}

function download(fileName: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}
