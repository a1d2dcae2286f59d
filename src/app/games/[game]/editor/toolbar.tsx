import { Download, FolderOpen, RotateCcw } from "lucide-react";
import { type ChangeEvent, type ReactElement, useRef } from "react";
import type { Starter } from "@/api/types";
import { versionTitle } from "@/components/label/wording";
import { Notice } from "@/components/ui/notice";
import type { Language } from "../draft";
import type { OwnVersion } from "./opening";
import type { Desk } from "./use-draft";
import type { Opener } from "./use-opener";

export interface Library {
  languages: Language[];
  starters: Starter[];
  versions: OwnVersion[];
}

interface Props {
  desk: Desk;
  library: Library;
  opener: Opener;
}

/** Chooses what is in the editor. */
export function Toolbar({ desk, library, opener }: Props): ReactElement {
  const { languages, versions } = library;
  const { draft, starter, offer, propose } = desk;
  const fileInput = useRef<HTMLInputElement>(null);

  function takeVersion({ target }: ChangeEvent<HTMLSelectElement>): void {
    const bot = versions.find(({ id }) => `${id}` === target.value);
    if (bot) opener.takeVersion(bot);
  }

  function takeFile({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) opener.takeFile(file);
    target.value = "";
  }

  return (
    <div className="grid grid-cols-1 gap-2 border-b-2 p-2">
      <div className="flex flex-wrap items-center gap-y-1">
        <select
          aria-label="Language"
          value={draft.language}
          onChange={({ target: { value } }) => desk.switchTo(value)}
          title={desk.language?.available ? desk.language.version : undefined}
          className="field field-small mr-auto w-28 font-bold sm:w-32"
        >
          {languages.map(({ id, name, available }) => (
            <option key={id} value={id} disabled={!available}>
              {available ? name : `${name} (unavailable here)`}
            </option>
          ))}
        </select>
        {versions.length > 0 && (
          <select
            aria-label="Open a version"
            value=""
            onChange={takeVersion}
            className="field field-small mx-1 w-40 max-sm:w-0 max-sm:grow"
          >
            <option value="">Open a version…</option>
            {versions.map(({ id, status, fileCount, ...bot }) => (
              <option key={id} value={id} disabled={fileCount > 1}>
                {versionTitle(bot)}, {fileCount > 1 ? `${fileCount} files` : status}
              </option>
            ))}
          </select>
        )}
        <input ref={fileInput} type="file" hidden onChange={takeFile} />
        <button
          type="button"
          title="Open a file"
          className="tool"
          onClick={() => fileInput.current?.click()}
        >
          <FolderOpen size={16} /> <Caption>Open a file</Caption>
        </button>
        <button
          type="button"
          title="Download"
          className="tool"
          onClick={() =>
            download(starter?.fileName ?? `bot${desk.language?.extensions[0]}`, draft.source)
          }
        >
          <Download size={16} /> <Caption>Download</Caption>
        </button>
        {starter && (
          <button
            type="button"
            title="Go back to the starter"
            className="tool"
            onClick={() => propose({ ...starter, name: "the starter" })}
          >
            <RotateCcw size={16} /> <Caption>Reset</Caption>
          </button>
        )}
      </div>
      {opener.problem && (
        <Notice tone="bad">
          <p>{opener.problem}</p>
          <button type="button" className="button button-small" onClick={opener.dismiss}>
            Close
          </button>
        </Notice>
      )}
      {offer && (
        <div role="alert">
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
        </div>
      )}
    </div>
  );
}

function Caption({ children }: { children: string }): ReactElement {
  return <span className="@max-xl:sr-only">{children}</span>;
}

function download(fileName: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}
