import { Download, PencilLine } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Starter } from "@/api/types";
import { CodeBlock } from "@/components/ui/code-block";
import { CopyButton } from "@/components/ui/copy-button";
import { Notice } from "@/components/ui/notice";
import type { Language } from "./draft";

interface Props {
  starters: readonly Starter[];
  languages: readonly Language[];
  firstLanguage: string;
  /** Absent for a visitor, who has no form to put a starter in. */
  onUse?(starter: Starter): void;
}

export function Starters({
  starters,
  languages,
  firstLanguage,
  onUse,
}: Props): ReactElement | null {
  const [chosen, setChosen] = useState(firstLanguage);
  const starter = starters.find(({ language }) => language === chosen) ?? starters[0];
  if (!starter) return null;
  const offered = languages.filter(({ id }) => starters.some(({ language }) => language === id));
  const language = offered.find(({ id }) => id === starter.language);
  return (
    <section className="panel space-y-4 p-5">
      <h2 className="text-2xl font-extrabold tracking-tight">Starters</h2>
      <p className="-mt-3 text-muted">Each reads the game and answers. Winning is up to you.</p>
      <div className="flex flex-wrap gap-1.5">
        {offered.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === starter.language}
            onClick={() => setChosen(id)}
            className="chip min-h-8 px-2.5"
          >
            {name}
          </button>
        ))}
      </div>
      {language?.available && (
        <p className="text-sm text-muted">Here it runs on {language.version}.</p>
      )}
      {language && !language.available && (
        <Notice tone="info">
          {language.name} is unavailable on this server. {language.advice}
        </Notice>
      )}
      <CodeBlock label={starter.fileName} text={starter.source} />
      <div className="flex flex-wrap gap-2">
        {onUse && language?.available && (
          <button type="button" className="button button-small" onClick={() => onUse(starter)}>
            <PencilLine size={15} /> Use this
          </button>
        )}
        <CopyButton text={starter.source} />
        <a
          href={`data:application/octet-stream,${encodeURIComponent(starter.source)}`}
          download={starter.fileName}
          className="button button-small"
        >
          <Download size={15} /> Download
        </a>
      </div>
    </section>
  );
}
